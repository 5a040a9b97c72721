package queens.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import queens.support.Message;

/**
 * How a problem writes its input. Not part of the API.
 *
 * @param free the character for a free cell, where the form has a grid; judges disagree on it, so it is never guessed
 */
public record Notation(Cases cases, Form form, char free, char blocked, int leastSize, int maxCases) {
    /** The size of the forms that state none. */
    public static final int CHESSBOARD = 8;

    /** The chessboard's placements, which {@link Form#RANK} counts up to. */
    public static final int RANKS = 92;

    /** How many cases a file has. */
    public enum Cases {
        ONE,
        COUNTED,
        UNTIL_ZERO
    }

    /** What one case is. */
    public enum Form {
        /** n, for the open board. */
        SIZE,
        SIZE_AND_GRID,
        /** A chessboard's rows. */
        GRID,
        /** A row and a column of the chessboard, from 1, after a blank line. */
        CELL,
        /** The place of one of the chessboard's placements in their order, from 1. */
        RANK
    }

    /**
     * One case of an input.
     *
     * @param numbers the row and column of a {@link Form#CELL}, or a {@link Form#RANK}
     */
    public record Case(Board board, List<Integer> numbers) {
        public static Case of(Board board) {
            return new Case(board, List.of());
        }

        public static Case onChessboard(Integer... numbers) {
            return new Case(Board.open(CHESSBOARD), List.of(numbers));
        }
    }

    public boolean hasGrid() {
        return form == Form.GRID || form == Form.SIZE_AND_GRID;
    }

    public boolean statesSize() {
        return form == Form.SIZE || form == Form.SIZE_AND_GRID;
    }

    /** Reads an input however it was saved. */
    public List<Case> parse(byte[] bytes, String source, int maxSize) throws BoardFormatException {
        return new NotationParser(this, source, maxSize).cases(bytes);
    }

    /** Names the first byte that is out of place; empty if the bytes are the canonical form of these cases. */
    public Optional<Message> untidiness(byte[] bytes, String source, List<Case> input) {
        return BoardFormatException.firstDifference(source, print(input).getBytes(US_ASCII), bytes);
    }

    /** The canonical form. */
    public String print(List<Case> input) {
        StringBuilder text = new StringBuilder(cases == Cases.COUNTED ? input.size() + "\n" : "");
        for (Case one : input) {
            text.append(statesSize() ? one.board.size() + "\n" : form == Form.CELL ? "\n" : "");
            if (hasGrid()) {
                text.append(grid(one.board.size(), one.board::isAllowed, free, blocked));
            } else if (!one.numbers.isEmpty()) {
                text.append(one.numbers.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                        .append('\n');
            }
        }
        return text + (cases == Cases.UNTIL_ZERO ? "0\n" : "");
    }

    /** Rows of characters with nothing between them. */
    public static String grid(int size, Board.CellTest test, char yes, char no) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                text.append(test.test(row, column) ? yes : no);
            }
            text.append('\n');
        }
        return text.toString();
    }
}
