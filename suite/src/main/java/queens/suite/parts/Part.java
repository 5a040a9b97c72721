package queens.suite.parts;

/** A kind of thing in {@link ProblemParts}, for saying which of them a copy of a problem carries. */
public enum Part {
    TITLE,
    STATEMENT,
    CHECKER,
    VALIDATOR,
    SUBTASKS,
    SOLUTION,
    GENERATOR,
    /** The limit on output, and those for single languages. */
    OTHER_LIMITS
}
