package queens.board;

/** The eight ways to turn or mirror a square. */
public enum Symmetry {
    IDENTITY(false, false, false),
    MIRROR_LEFT_RIGHT(false, false, true),
    MIRROR_TOP_BOTTOM(false, true, false),
    HALF_TURN(false, true, true),
    TRANSPOSE(true, false, false),
    TURN_RIGHT(true, false, true),
    TURN_LEFT(true, true, false),
    ANTI_TRANSPOSE(true, true, true);

    private final boolean swapsAxes;
    private final boolean reversesRows;
    private final boolean reversesColumns;

    Symmetry(boolean swapsAxes, boolean reversesRows, boolean reversesColumns) {
        this.swapsAxes = swapsAxes;
        this.reversesRows = reversesRows;
        this.reversesColumns = reversesColumns;
    }

    /** Where a cell of a board of this size ends up. */
    public Cell apply(Cell cell, int size) {
        int row = swapsAxes ? cell.column() : cell.row();
        int column = swapsAxes ? cell.row() : cell.column();
        return new Cell(reversesRows ? size - 1 - row : row, reversesColumns ? size - 1 - column : column);
    }
}
