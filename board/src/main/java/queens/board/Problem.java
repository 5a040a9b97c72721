package queens.board;

import java.util.Arrays;
import java.util.Optional;

/** The two contest problems. */
public enum Problem {
    TWO_N_QUEENS("2n-queens", 8, 16, new Rules(2, false, true)),
    N_QUEENS("n-queens", 12, Board.MAX_SIZE, new Rules(1, true, false));

    /** The problem that is meant when nothing names one. */
    public static final Problem DEFAULT = TWO_N_QUEENS;

    private final String id;
    private final int contestSize;
    private final int sizeLimit;

    @SuppressWarnings("ImmutableEnumChecker") // A record of primitives.
    private final Rules rules;

    Problem(String id, int contestSize, int sizeLimit, Rules rules) {
        this.rules = rules;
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

    Rules rules() {
        return rules;
    }

    @Override
    public String toString() {
        return id;
    }
}
