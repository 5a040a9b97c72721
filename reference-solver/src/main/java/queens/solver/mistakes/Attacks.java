package queens.solver.mistakes;

/** Ways to get a queen's attacks wrong, which both problems share. */
final class Attacks {
    static final Colour NO_COLUMN = Colour.missing((a, b, n) -> a.column() == b.column());
    static final Colour NO_FALLING = Colour.missing((a, b, n) -> a.column() < b.column());
    static final Colour NO_RISING = Colour.missing((a, b, n) -> a.column() > b.column());
    static final Colour NO_DIAGONALS = Colour.missing((a, b, n) -> a.column() != b.column());
    static final Colour NEAR_DIAGONALS = Colour.missing((a, b, n) -> a.column() != b.column() && b.row() > a.row() + 1);
    static final Colour NOT_FROM_FIRST_ROW = Colour.missing((a, b, n) -> a.row() == 0);
    static final Colour NOT_FROM_ROW_ABOVE = Colour.missing((a, b, n) -> a.row() == b.row() - 1);
    static final Colour ABSOLUTE_DIAGONAL = Colour.attacking(
            (a, b, n) -> a.attacks(b) || Math.abs(a.row() - a.column()) == Math.abs(b.row() - b.column()));
    static final Colour WRAPPED_DIAGONALS = Colour.attacking((a, b, n) -> a.attacks(b)
            || (a.row() - a.column() - b.row() + b.column()) % n == 0
            || (a.row() + a.column() - b.row() - b.column()) % n == 0);

    /** The two parts of the shortcut that searches half of the first row and doubles the count. */
    static final Colour LEFT_HALF = Colour.seeing((b, r, c) -> b.isAllowed(r, c) && (r > 0 || c < b.size() / 2));

    static final Colour MIDDLE = Colour.seeing((b, r, c) -> b.isAllowed(r, c) && (r > 0 || 2 * c + 1 == b.size()));

    private Attacks() {}
}
