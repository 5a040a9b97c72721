package queens.board;

/**
 * One test's input.
 *
 * @param sizeOnly whether it is n alone, which n-queens allows for an open board
 */
public record Input(Board board, boolean sizeOnly) {
    public Input {
        if (sizeOnly && board.blockedCount() > 0) {
            throw new IllegalArgumentException("a size alone cannot describe blocked cells");
        }
    }

    /** The shortest input that gives this board in this problem. */
    public static Input of(Problem problem, Board board) {
        return new Input(board, Rules.of(problem).sizeAlone() && board.blockedCount() == 0);
    }

    /** ASCII with single spaces, LF line ends and a final LF. */
    public String canonicalText() {
        return sizeOnly ? board.size() + "\n" : board.toString();
    }
}
