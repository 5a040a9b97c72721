package queens.board;

import java.util.Arrays;
import java.util.Optional;

/** The two contest problems. */
public enum Problem {
    TWO_N_QUEENS("2n-queens", 8, 16),
    N_QUEENS("n-queens", 12, 20);

    private final String id;
    private final int contestSize;
    private final int sizeLimit;

    Problem(String id, int contestSize, int sizeLimit) {
        this.id = id;
        this.contestSize = contestSize;
        this.sizeLimit = sizeLimit;
    }

    /** The problem with this name on the command line and in files. */
    public static Optional<Problem> byId(String id) {
        return Arrays.stream(values()).filter(problem -> problem.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    /** The bound on n of a suite that states no other. */
    public int contestSize() {
        return contestSize;
    }

    /** The largest n that can be read and solved. */
    public int sizeLimit() {
        return sizeLimit;
    }

    @Override
    public String toString() {
        return id;
    }
}
