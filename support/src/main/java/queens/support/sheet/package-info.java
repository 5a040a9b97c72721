/** CSV as spreadsheets save and open it. */
@NullMarked
package queens.support.sheet;

import org.jspecify.annotations.NullMarked;
