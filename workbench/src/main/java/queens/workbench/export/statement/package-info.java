/** A statement in the markup that each judge wants. */
@NullMarked
package queens.workbench.export.statement;

import org.jspecify.annotations.NullMarked;
