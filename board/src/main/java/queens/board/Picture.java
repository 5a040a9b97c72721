package queens.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A board to draw, with whatever should stand on it.
 *
 * @param attacker a cell whose queen's lines of attack are drawn; if no queen stands there, a black one is added
 * @param diagonalNumbers whether each cell shows row - column and row + column
 */
public record Picture(Board board, Optional<Solution> solution, Optional<Cell> attacker, boolean diagonalNumbers) {
    public static Picture of(Board board) {
        return new Picture(board, Optional.empty(), Optional.empty(), false);
    }

    /** For a terminal: B and W are the colours' queens, Q the only colour's, # a blocked cell and . an empty one. */
    public String text() {
        StringBuilder text = new StringBuilder();
        char black = solution.flatMap(Solution::white).isPresent() ? 'B' : 'Q';
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                text.append(
                        isBlack(row, column)
                                ? black
                                : isWhite(row, column) ? 'W' : board.isAllowed(row, column) ? '.' : '#');
                text.append(column == board.size() - 1 ? '\n' : ' ');
            }
        }
        return text.toString();
    }

    /** An {@code svg} element, which stands alone as a file or inside a page. */
    public String svg() {
        return svg(Locale.ENGLISH);
    }

    /** Like {@link #svg()}, with the legend and the description in this language. */
    public String svg(Locale locale) {
        return svg(List.of(this), locale);
    }

    /** Several pictures of one size side by side, in rows. */
    public static String svg(List<Picture> pictures) {
        return svg(pictures, Locale.ENGLISH);
    }

    /** Like {@link #svg(List)}, with the legend and the description in this language. */
    public static String svg(List<Picture> pictures, Locale locale) {
        return new SvgSheet(pictures).draw(locale);
    }

    boolean isBlack(int row, int column) {
        return solution.filter(queens -> queens.black().has(row, column)).isPresent()
                || (attacker.equals(Optional.of(new Cell(row, column))) && !isWhite(row, column));
    }

    boolean isWhite(int row, int column) {
        return solution.flatMap(Solution::white)
                .filter(white -> white.has(row, column))
                .isPresent();
    }
}
