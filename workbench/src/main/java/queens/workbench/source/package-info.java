/** A source as tokens, and an edit of it, in any language. */
@NullMarked
package queens.workbench.source;

import org.jspecify.annotations.NullMarked;
