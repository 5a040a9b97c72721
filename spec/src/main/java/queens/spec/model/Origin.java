package queens.spec.model;

/** The line of the spec that a rule comes from, and the constraint as it was written there. */
public record Origin(int line, String text) {}
