/** Tries a setter's validator and checker on damaged files. */
@NullMarked
package queens.workbench.verify.probe;

import org.jspecify.annotations.NullMarked;
