package queens.workbench.export;

/** What only some formats hold. */
enum Feature {
    INTERACTOR,
    FILES,
    GRADER,
    OUTPUT_LIMIT,
    LANGUAGE_LIMITS,
    /** A time and a memory limit for each test. */
    TEST_LIMITS,
    TEST_OUTPUT_LIMITS
}
