package queens.problem.checkers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queens.checker.Verdict;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.run.HelperResult;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.support.text.TestText;

/** One finished run of a checker, and the outcomes that it can stand for. */
record CheckerRun(SetterProgram program, HelperResult result) {
    private static final int SHOWN = 300;
    private static final int READ_BYTES = 32 << 10;

    /** A checker that adds up fractions may miss the full score by this much. */
    private static final double ROUNDING = 1e-9;

    int status() {
        return result.exitStatus();
    }

    String errors() {
        return result.errors();
    }

    String output() {
        return start(result.output());
    }

    /** The start of a file that it wrote. */
    Optional<String> file(String name) {
        return Optional.ofNullable(result.files().get(name)).map(CheckerRun::start);
    }

    /** Python and Java exit with 1 after an uncaught exception, which is many checkers' status for a wrong answer. */
    boolean threw() {
        return status() == 1
                && errors().lines()
                        .anyMatch(line -> line.startsWith("Traceback (most recent call last)")
                                || line.startsWith("Exception in thread \""));
    }

    Outcome rejected(String message) {
        return Outcome.wrong(
                message.isBlank() ? Message.of("checkers.rejected") : Messages.text(Excerpt.line(message, SHOWN)));
    }

    /** AC for all of the credit and WA for less. A share that is not from 0 to 1 is the checker's fault. */
    Outcome scored(double share, String message) {
        if (Double.isNaN(share) || share < 0 || share > 1 + ROUNDING) {
            return failed(Message.of("checkers.bad-score"), message);
        }
        if (share >= 1 - ROUNDING) {
            return Outcome.ACCEPTED;
        }
        return share == 0 ? rejected(message) : partly(share, Messages.text(Excerpt.line(message, SHOWN)));
    }

    static Outcome partly(double share, Message why) {
        String percent = BigDecimal.valueOf(share + ROUNDING)
                .movePointRight(2)
                .setScale(2, RoundingMode.DOWN)
                .stripTrailingZeros()
                .toPlainString();
        return new Outcome(
                Verdict.WA,
                share == 0 ? why : Messages.clauses(List.of(Message.of("checkers.partial", percent), why)),
                share);
    }

    /** DMOJ lets an output pass with a part of its points, so that it holds up no later batch. */
    Outcome passed(double share, String message) {
        Outcome outcome = scored(share, message);
        return outcome.verdict() == Verdict.WA ? new Outcome(Verdict.AC, outcome.why(), outcome.credit()) : outcome;
    }

    /** A rejected output that earns points all the same, as Hydro and DMOJ allow. */
    Outcome rejected(double share, String message) {
        Outcome outcome = scored(Math.min(share, 1), message);
        return outcome.verdict() == Verdict.AC
                ? new Outcome(Verdict.WA, rejected(message).why(), 1)
                : outcome;
    }

    /** For a signal, a limit or a status that is no verdict. */
    Outcome failed() {
        return failed(errors());
    }

    Outcome failed(String message) {
        // Python names the exception last.
        boolean traceback = message.startsWith("Traceback");
        return failed(
                result.ending(),
                traceback ? message.strip().substring(message.strip().lastIndexOf('\n') + 1) : message);
    }

    Outcome failed(Message how, String message) {
        return new Outcome(
                Verdict.JE,
                Message.of(
                        "checkers.failed",
                        Excerpt.name(program.name()),
                        Messages.clauses(List.of(how, Excerpt.line(message, SHOWN)))));
    }

    /** The share that a score is of a test's points. Any score is all of a test that is worth nothing. */
    static double share(double score, double points) {
        return points == 0 && score >= 0 ? 1 : score / points;
    }

    static String firstSaid(String... messages) {
        return Stream.of(messages)
                .filter(message -> !message.isBlank())
                .findFirst()
                .orElse("");
    }

    private static String start(byte[] bytes) {
        return bytes.length <= READ_BYTES ? TestText.of(bytes) : new String(bytes, 0, READ_BYTES, UTF_8);
    }
}
