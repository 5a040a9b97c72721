/** The edits that may mend a slip, each with a guess at how likely it is. */
@NullMarked
package queens.workbench.fix.edits;

import org.jspecify.annotations.NullMarked;
