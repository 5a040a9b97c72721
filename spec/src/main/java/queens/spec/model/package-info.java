/** What a spec says: its layout, expressions and constraints. */
@NullMarked
package queens.spec.model;

import org.jspecify.annotations.NullMarked;
