/** How course platforms name the files of a download: a reader for each. */
@NullMarked
package queens.workbench.grade.platform;

import org.jspecify.annotations.NullMarked;
