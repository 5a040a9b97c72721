package queens.spec.notation;

import java.util.List;
import queens.spec.model.Expr;

/** A piece of the layout as it was written, before its names are looked up. */
sealed interface Written {
    record Term(Expr.Ref ref, Cursor line) implements Written {}

    record Text(String text) implements Written {}

    record Dots(Cursor line) implements Written {}

    record Row(List<Written> items) implements Written {}

    /** Its body has an {@link Expr.Index} for this slot. */
    record Loop(int slot, Expr from, Expr to, List<Written> body, Cursor line) implements Written {}
}
