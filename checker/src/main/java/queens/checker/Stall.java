package queens.checker;

/** What a program was seen to be doing when a limit stopped it. */
public enum Stall {
    /** It was not stopped, or nothing was seen. */
    UNKNOWN,
    /** Its stack was still growing, as in a recursion that never stops. */
    RECURSING,
    /** It slept or waited for longer than the wall-clock limit. Time spent waiting for a core or the disk is not counted. */
    ASLEEP,
    /** It asked again and again for input that had ended. */
    READING_PAST_THE_END
}
