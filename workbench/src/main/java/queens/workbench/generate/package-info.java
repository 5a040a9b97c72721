/** Writing a suite, and bringing its answers up to date. */
@NullMarked
package queens.workbench.generate;

import org.jspecify.annotations.NullMarked;
