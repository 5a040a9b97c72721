package queens.generator.selection;

import queens.board.Board;
import queens.generator.Family;

/**
 * A board that may become a test.
 *
 * @param seed with the family and the size it makes the board again; empty where that does not apply
 */
public record Candidate(Board board, String family, String seed) {

    static Candidate open(int size) {
        return new Candidate(Board.open(size), Family.OPEN.id(), "");
    }
}
