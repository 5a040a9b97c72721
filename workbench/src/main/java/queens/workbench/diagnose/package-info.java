/** Finding the line at which a program goes wrong, by running it again with checks on. */
@NullMarked
package queens.workbench.diagnose;

import org.jspecify.annotations.NullMarked;
