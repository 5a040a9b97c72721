/** Packages for online judges. Start at {@code ExportFormat}. */
@NullMarked
package queens.workbench.export;

import org.jspecify.annotations.NullMarked;
