package queens.board;

/** A cell of a board, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** Whether queens of one colour on these two cells would attack each other. */
    public boolean attacks(Cell other) {
        int down = Math.abs(row - other.row);
        int across = Math.abs(column - other.column);
        return (down == 0) != (across == 0) || (down == across && down != 0);
    }
}
