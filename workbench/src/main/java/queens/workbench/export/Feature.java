package queens.workbench.export;

/** What only some formats hold. */
enum Feature {
    INTERACTOR,
    FILES,
    GRADER,
    OUTPUT_LIMIT,
    LANGUAGE_LIMITS
}
