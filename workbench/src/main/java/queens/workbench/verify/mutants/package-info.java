/** Looks for small edits of a right program that are wrong and still pass the tests. */
@NullMarked
package queens.workbench.verify.mutants;

import org.jspecify.annotations.NullMarked;
