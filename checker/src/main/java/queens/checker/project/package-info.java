/** The definitions of languages, and which of the files in a submission form a program. */
@NullMarked
package queens.checker.project;

import org.jspecify.annotations.NullMarked;
