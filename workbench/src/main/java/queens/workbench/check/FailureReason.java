package queens.workbench.check;

import java.util.Optional;
import java.util.stream.Stream;
import queens.checker.TestResult;
import queens.support.Message;
import queens.support.message.Messages;

/** What to say of a failed test, below its answer and its output. */
public final class FailureReason {
    private FailureReason() {}

    /** The first difference, the checker's message or how the run ended. Empty if it would only repeat the two outputs. */
    public static Optional<Message> of(TestResult result) {
        String expected = result.expected().start();
        boolean repeats = Stream.of(
                        Messages.NONE,
                        Message.of("ruling.got-nothing", expected),
                        Message.of("ruling.got-other", expected, result.actual().start()))
                .anyMatch(plain -> plain.toString().equals(result.why().toString()));
        return repeats ? Optional.empty() : Optional.of(Message.of("support.about", result.verdict(), result.why()));
    }
}
