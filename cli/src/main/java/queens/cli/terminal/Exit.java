package queens.cli.terminal;

/** The exit codes. */
public final class Exit {
    /** Done, and nothing is wrong. */
    public static final int OK = 0;
    /** The thing examined is at fault. */
    public static final int REJECTED = 1;
    /** The request cannot be carried out. */
    public static final int BAD_REQUEST = 2;
    /** The judge is at fault. */
    public static final int JUDGE_FAULT = 3;

    private Exit() {}
}
