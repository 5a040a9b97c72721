/** Tables in workbooks and web pages: reading them, and writing them back with some cells changed. */
@NullMarked
package queens.workbench.grade.sheet;

import org.jspecify.annotations.NullMarked;
