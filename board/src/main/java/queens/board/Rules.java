package queens.board;

/**
 * The facts about a problem that parsing, solving and generating depend on. Code asks these, and never which problem
 * it has.
 *
 * @param colours how many sets of n queens stand on the board, 1 or 2
 * @param sizeAlone whether n alone is an input, meaning the open board
 * @param blockedCells whether generated tests have blocked cells
 */
public record Rules(int colours, boolean sizeAlone, boolean blockedCells) {
    public static Rules of(Problem problem) {
        return problem.rules();
    }
}
