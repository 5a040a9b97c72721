package queens.suite.format;

import java.util.Optional;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.support.Message;

/** Names for what a package may need. Each completes "it needs ...". */
public final class Needs {
    public static final Message INTERACTOR = Message.of("package.interactor");
    public static final Message SEVERAL_PASSES = Message.of("package.multi-pass");

    public static final Message GRADER = Message.of("package.grader");
    public static final Message FILE_IO = Message.of("package.file-io");
    public static final Message ABSENT_CHECKER = Message.of("package.absent-checker");

    private Needs() {}

    static Optional<Message> beyondTokens(ProblemParts parts) {
        if (parts.needsHarness()) {
            return Optional.of(
                    parts.interaction().isPresent()
                            ? INTERACTOR
                            : parts.graders().isEmpty() ? FILE_IO : GRADER);
        }
        return parts.allCheckers().flatMap(spec -> beyondTokens(spec).stream()).findFirst();
    }

    private static Optional<Message> beyondTokens(CheckerSpec spec) {
        if (spec instanceof CheckerSpec.IcpcDefault icpc) {
            if (icpc.flags().stream().anyMatch(flag -> flag.startsWith("float_"))) {
                return Optional.of(Message.of("package.tolerance"));
            }
            return icpc.flags().contains("space_change_sensitive")
                    ? Optional.of(Message.of("package.white-space"))
                    : Optional.empty();
        }
        if (CheckerSpec.comparesLines(spec)) {
            return Optional.of(Message.of("package.white-space"));
        }
        return spec instanceof CheckerSpec.Tokens ? Optional.empty() : Optional.of(Message.of("package.checker"));
    }
}
