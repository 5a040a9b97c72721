/** Tables in CSV files, workbooks and web pages: reading them, and writing them back with some cells changed. */
@NullMarked
package queens.support.sheet;

import org.jspecify.annotations.NullMarked;
