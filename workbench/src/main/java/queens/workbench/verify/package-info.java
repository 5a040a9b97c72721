/** Auditing a suite, and holding inputs to the canonical form. */
@NullMarked
package queens.workbench.verify;

import org.jspecify.annotations.NullMarked;
