package queens.workbench.check;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.problem.ProblemDefinition;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.Exam;
import queens.workbench.lenient.Forgiver;
import queens.workbench.score.Score;

/**
 * How programs are judged. Each {@code with} method returns a changed copy.
 *
 * @param limits empty for those that came with the tests
 * @param stopAtTimeouts whether a program's tests end at its {@value #MOST_TIMEOUTS} time-outs
 * @param lenientPenalty present for lenient judging: the percentage that a forgiven program loses
 * @param sanitize whether accepted programs are run with checks on too
 * @param hideSecret whether the result keeps nothing of a secret test but its number, verdict, time, memory and credit
 */
public record CheckOptions(
        Optional<Limits> limits,
        boolean failFast,
        boolean stopAtTimeouts,
        Optional<BigDecimal> lenientPenalty,
        boolean sanitize,
        boolean hideSecret) {
    public static final int MOST_TIMEOUTS = 3;

    public CheckOptions {
        lenientPenalty.ifPresent(Score::requirePercent);
    }

    /** Strictly, on every test, with the tests' own limits. */
    public static CheckOptions defaults() {
        return new CheckOptions(Optional.empty(), false, false, Optional.empty(), false, false);
    }

    public CheckOptions withLimits(Limits given) {
        return new CheckOptions(Optional.of(given), failFast, stopAtTimeouts, lenientPenalty, sanitize, hideSecret);
    }

    public CheckOptions withFailFast(boolean on) {
        return new CheckOptions(limits, on, stopAtTimeouts, lenientPenalty, sanitize, hideSecret);
    }

    public CheckOptions withStopAtTimeouts(boolean on) {
        return new CheckOptions(limits, failFast, on, lenientPenalty, sanitize, hideSecret);
    }

    /** Forgives prompts and Windows habits. A forgiven program loses this percentage, which may be 0. */
    public CheckOptions withLeniency(BigDecimal penalty) {
        return new CheckOptions(limits, failFast, stopAtTimeouts, Optional.of(penalty), sanitize, hideSecret);
    }

    public CheckOptions withSanitize(boolean on) {
        return new CheckOptions(limits, failFast, stopAtTimeouts, lenientPenalty, on, hideSecret);
    }

    public CheckOptions withHideSecret(boolean on) {
        return new CheckOptions(limits, failFast, stopAtTimeouts, lenientPenalty, sanitize, on);
    }

    /** Makes tests ready. The refusal of a damaged test quotes it, so it says less if secrets are hidden. */
    public Exam examOf(TestSet set, ProblemDefinition problem) throws IOException {
        try {
            return new Exam(set, problem);
        } catch (RequestException e) {
            throw hideSecret ? new RequestException(Message.of("check.hidden-damage", set.title()), e) : e;
        }
    }

    /** What the user should know before programs are judged on this exam in this way. */
    public List<Message> warnings(Exam exam) {
        List<Message> warnings = new ArrayList<>((hideSecret ? exam.withoutSecrets() : exam).warnings());
        if (lenientPenalty.isPresent() && !Forgiver.canUnwrap(exam.problem())) {
            warnings.add(0, Message.of("lenient.has-checker"));
        }
        return List.copyOf(warnings);
    }
}
