/** Drafts a spec from tests. */
@NullMarked
package queens.workbench.draft;

import org.jspecify.annotations.NullMarked;
