/** The jobs that join the other modules, a package each. This one holds the tests that they all work on. */
@NullMarked
package queens.workbench;

import org.jspecify.annotations.NullMarked;
