/** What a job asks of a problem, so that it need not know which one it serves. Not part of the API. */
@NullMarked
package queens.problem;

import org.jspecify.annotations.NullMarked;
