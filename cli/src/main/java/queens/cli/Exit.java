package queens.cli;

/** The exit codes. */
final class Exit {
    /** Done, and nothing is wrong. */
    static final int OK = 0;
    /** The thing examined is at fault. */
    static final int REJECTED = 1;
    /** The request cannot be carried out. */
    static final int BAD_REQUEST = 2;
    /** The judge is at fault. */
    static final int JUDGE_FAULT = 3;

    private Exit() {}
}
