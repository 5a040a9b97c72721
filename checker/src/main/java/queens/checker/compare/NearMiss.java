package queens.checker.compare;

/** How a rejected output is related to the answer. A result keeps only an output's start, so a comparison finds this. */
public enum NearMiss {
    PROMPT,
    EXTRA_BEFORE,
    EXTRA_AFTER,
    EXTRA_AROUND,
    /** Each wrong number is the right one cut to 32 bits. */
    WRAPPED,
    /** Only large numbers are wrong, and one of them came out negative. */
    NEGATIVE,
    /** Only large numbers are wrong. By itself that explains nothing. */
    LARGE_ONLY
}
