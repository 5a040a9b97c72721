/** Tables, and CSV as spreadsheets save it. Workbooks and web pages are read in {@code workbench.grade.sheet}. */
@NullMarked
package queens.support.sheet;

import org.jspecify.annotations.NullMarked;
