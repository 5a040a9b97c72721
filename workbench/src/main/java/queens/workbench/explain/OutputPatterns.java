package queens.workbench.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.problem.Answers;
import queens.problem.Mistakes;
import queens.problem.RelatedProblem;
import queens.problem.WrongProgram;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Explanations from what a program prints over all the tests. */
final class OutputPatterns {
    private static final int NAMED_MISTAKES = 3;
    private static final int SHOWN = 100;

    private OutputPatterns() {}

    static Optional<Explanation> staleAnswer(Evidence evidence) {
        boolean right = evidence.failed().stream()
                .allMatch(result -> evidence.tests()
                        .rightAnswerIfStale
                        .apply(result.test())
                        .equals(Optional.of(result.actual().start())));
        return right
                ? Explanation.of(
                        Explanation.Cause.INTENT,
                        Message.of("explain.stale.kind"),
                        Message.of("explain.stale", evidence.tests().adviceIfStale),
                        Message.of("explain.stale.kind"))
                : Optional.empty();
    }

    static Optional<Explanation> constant(Evidence evidence) {
        List<TestResult> finished = finished(evidence);
        if (finished.size() < evidence.results().size()
                || Evidence.distinct(finished, TestResult::actual) > 1
                || Evidence.distinct(finished, TestResult::expected) == 1) {
            return Optional.empty();
        }
        List<WrongProgram> fitting = fitting(evidence);
        String output = finished.get(0).actual().start();
        return Explanation.of(
                        Message.of("explain.constant.kind"),
                        fitting.isEmpty()
                                ? Message.of("explain.constant", output)
                                : Message.of("explain.constant-because", output, describe(fitting)),
                        Message.of("explain.constant.discreet"))
                .map(found -> found.fitting(names(fitting)));
    }

    static Optional<Explanation> knownMistake(Evidence evidence) {
        List<WrongProgram> fitting = fitting(evidence);
        if (fitting.isEmpty()) {
            return Optional.empty();
        }
        Optional<Explanation> found = fitting.size() == 1
                ? Explanation.of(
                        Explanation.Cause.KNOWN_MISTAKE,
                        fitting.get(0).description(),
                        Message.of("explain.mistake", fitting.get(0).description()))
                : Explanation.of(Message.of("explain.several.kind"), Message.of("explain.several", describe(fitting)));
        return found.map(explanation -> explanation.fitting(names(fitting)));
    }

    static Optional<Explanation> otherProblem(Evidence evidence) {
        for (RelatedProblem other :
                evidence.tests().problem.mistakes().map(Mistakes::relatives).orElse(List.of())) {
            Map<TestResult, String> known = new HashMap<>();
            finished(evidence)
                    .forEach(result -> other.output()
                            .apply(evidence.input(result))
                            .ifPresent(output -> known.put(result, output)));
            if (Evidence.distinct(List.copyOf(known.keySet()), TestResult::actual) > 1
                    && known.entrySet().stream()
                            .allMatch(run -> printed(run.getKey().actual(), run.getValue(), evidence))) {
                return Explanation.of(
                        Explanation.Cause.INTENT,
                        Message.of("explain.other-problem.kind", other.id()),
                        Message.of("explain.other-problem", other.id()));
            }
        }
        return Optional.empty();
    }

    /** The runs that gave an output. None, if they are too few to show a pattern or no output is wrong. */
    private static List<TestResult> finished(Evidence evidence) {
        List<TestResult> finished = evidence.having(Verdict.AC, Verdict.WA);
        boolean telling = evidence.ranEveryTest()
                && !evidence.having(Verdict.WA).isEmpty()
                && 2 * finished.size() >= evidence.results().size();
        return telling ? finished : List.of();
    }

    private static List<WrongProgram> fitting(Evidence evidence) {
        List<TestResult> finished = finished(evidence);
        return evidence.tests().problem.mistakes().map(Mistakes::wrongPrograms).orElse(List.of()).stream()
                .filter(mistake -> fits(mistake, finished, evidence))
                .toList();
    }

    /** A model must give every output where it is known, and so account for at least one wrong answer. */
    private static boolean fits(WrongProgram mistake, List<TestResult> finished, Evidence evidence) {
        boolean accountsForOne = false;
        for (TestResult result : finished) {
            Optional<String> output = evidence.tests().outputOf(mistake, evidence.input(result));
            if (output.isPresent() && !printed(result.actual(), output.get(), evidence)) {
                return false;
            }
            accountsForOne |= output.isPresent()
                    && !printed(result.expected(), output.get(), evidence)
                    && evidence.tests().rightAnswerIfStale.apply(result.test()).isEmpty();
        }
        return accountsForOne;
    }

    /** Words around a count do not hide which count was meant. */
    private static boolean printed(Output output, String text, Evidence evidence) {
        if (evidence.tests().problem.answers().filter(Answers::areCounts).isPresent() && !text.startsWith("-")) {
            return OutputForm.countIn(output).equals(text);
        }
        // Of a long output only the start, the last token and the number of tokens are kept.
        List<String> tokens = text.isEmpty() ? List.of() : List.of(text.split("\\s+", -1));
        return output.tokens() == tokens.size()
                && output.start().equals(Excerpt.line(text, SHOWN))
                && (tokens.isEmpty() || output.lastToken().equals(tokens.get(tokens.size() - 1)));
    }

    private static Message describe(List<WrongProgram> mistakes) {
        List<Message> parts = new ArrayList<>(mistakes.stream()
                .limit(NAMED_MISTAKES)
                .map(WrongProgram::description)
                .toList());
        if (mistakes.size() > NAMED_MISTAKES) {
            parts.add(Message.of("explain.more", mistakes.size() - NAMED_MISTAKES));
        }
        return Messages.join(Message.of("explain.or"), parts);
    }

    private static List<String> names(List<WrongProgram> mistakes) {
        return mistakes.stream().map(WrongProgram::name).toList();
    }
}
