/** Building a submission, running it on tests, and turning the measurements into verdicts. */
@NullMarked
package queens.checker.run;

import org.jspecify.annotations.NullMarked;
