package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Tokens;
import queens.support.Message;
import queens.support.text.TestText;

/** A comparison that keeps one program's rejected outputs, and then finds the one placing to hold them all to. */
final class PlacingFinder implements Comparison {
    private static final long MAX_KEPT_BYTES = 64 << 20;

    private final Comparison strict;
    private final Vocabulary vocabulary;
    private final Map<String, Rejected> rejected = new ConcurrentSkipListMap<>();
    private final Set<String> rightInBareWords = ConcurrentHashMap.newKeySet();
    private final AtomicLong keptBytes = new AtomicLong();

    private record Rejected(PrintedOutput printed, Outcome strictly) {}

    /** @param objection why there is no placing, if one would have made outputs right */
    record Choice(Optional<Placing> placing, Optional<Message> objection) {}

    PlacingFinder(Comparison strict, Vocabulary vocabulary) {
        this.strict = strict;
        this.vocabulary = vocabulary;
    }

    /** The comparison of a program whose placing is known. */
    static Comparison holdingTo(Placing placing, Comparison strict, Vocabulary vocabulary) {
        return (input, answer, output) -> {
            Outcome outcome = strict.compare(input, answer, output);
            Optional<PrintedOutput> printed = outcome.verdict() == Verdict.WA
                    ? PrintedOutput.of(input, answer, output, vocabulary)
                    : Optional.empty();
            Optional<byte[]> meant = printed.flatMap(placing::extract);
            return meant.isPresent()
                    ? AsPrinted.extracted(
                            strict.compare(input, answer, meant.get()), printed.orElseThrow(), placing, meant.get())
                    : outcome;
        };
    }

    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException {
        return strict.compare(input, answer, output);
    }

    /** It accepts what any placing would, so that the samples can pick a program. {@link #apply} gives the real result. */
    @Override
    public Comparison forTest(String name) {
        return (input, answer, output) -> {
            Outcome outcome = strict.forTest(name).compare(input, answer, output);
            rejected.remove(name);
            rightInBareWords.remove(name);
            if (outcome.verdict() == Verdict.AC
                    && AnswerItems.in(TestText.of(answer)).anyMatch(AnswerItems.Item::isWord)) {
                rightInBareWords.add(name);
            }
            Optional<PrintedOutput> printed = outcome.verdict() == Verdict.WA
                            && keptBytes.addAndGet((long) input.length + answer.length + output.length)
                                    <= MAX_KEPT_BYTES
                    ? PrintedOutput.of(input, answer, output, vocabulary)
                    : Optional.empty();
            if (printed.isEmpty()) {
                return outcome;
            }
            rejected.put(name, new Rejected(printed.get(), outcome.given(input, answer)));
            for (Placing placing : Placing.candidates(printed.get())) {
                if (isRight(name, printed.get(), placing)) {
                    return Outcome.ACCEPTED;
                }
            }
            return outcome;
        };
    }

    /** Of the placings that leave only harmless text, the one that makes the most outputs right. */
    Choice choose(List<TestResult> results, SourceText source) throws IOException {
        Set<String> finished = results.stream()
                .filter(result -> List.of(Verdict.AC, Verdict.WA).contains(result.verdict()))
                .map(TestResult::test)
                .collect(Collectors.toSet());
        rejected.keySet().retainAll(finished);
        rightInBareWords.retainAll(finished);
        List<PrintedOutput> outputs =
                rejected.values().stream().map(Rejected::printed).toList();
        Optional<Message> firstObjection = Optional.empty();
        for (Trial trial : outputs.isEmpty() ? List.<Trial>of() : trials(outputs.get(0))) {
            Placing placing = trial.placing();
            if (!isEarned(trial, results.size(), source)) {
                continue;
            }
            if (trial.right().isEmpty()
                    && firstObjection.isEmpty()
                    && outputs.stream()
                            .anyMatch(printed -> placing.likelierAnswer(printed).isPresent())) {
                // It earns nothing, but the reason is then the real difference, and not a prompt.
                return new Choice(Optional.of(placing), Optional.empty());
            }
            if (outputs.stream().noneMatch(printed -> changes(placing, printed))) {
                continue;
            }
            Optional<Message> objection = new WrappingRule(
                            vocabulary,
                            source,
                            trial.wrappings(trial.right()),
                            trial.wrappings(trial.wrong()),
                            !rightInBareWords.isEmpty())
                    .objection();
            if (objection.isEmpty()
                    && (firstObjection.isEmpty() || !trial.right().isEmpty())) {
                return new Choice(Optional.of(placing), Optional.empty());
            }
            if (firstObjection.isEmpty() && !trial.right().isEmpty()) {
                firstObjection = objection;
            }
        }
        return new Choice(Optional.empty(), firstObjection);
    }

    /** The outputs that a placing fits. */
    private record Trial(Placing placing, List<PrintedOutput> right, List<PrintedOutput> wrong) {
        List<Wrapping> wrappings(List<PrintedOutput> outputs) {
            return outputs.stream()
                    .map(printed -> new Wrapping(printed, placing))
                    .toList();
        }
    }

    /** The most successful first, and of those the simplest. */
    private List<Trial> trials(PrintedOutput example) throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (Placing placing : Placing.candidates(example)) {
            Trial trial = new Trial(placing, new ArrayList<>(), new ArrayList<>());
            for (Map.Entry<String, Rejected> test : rejected.entrySet()) {
                PrintedOutput printed = test.getValue().printed();
                if (placing.fits(printed)) {
                    (isRight(test.getKey(), printed, placing) ? trial.right() : trial.wrong()).add(printed);
                }
            }
            trials.add(trial);
        }
        trials.sort(Comparator.comparingInt(trial -> -trial.right().size()));
        return trials;
    }

    /** Picking among many placings could reward luck, so any but the last item must be right for two different answers, or for all. */
    private boolean isEarned(Trial trial, int tests, SourceText source) {
        Placing placing = trial.placing();
        boolean varied = WrappingRule.areVaried(trial.right());
        return placing.runsTogether()
                ? varied
                        && trial.right().size() == rejected.size()
                        && source.hasInAString(placing.lead() + placing.trail())
                : varied || trial.right().size() == tests || placing.equals(Placing.LAST);
    }

    /** The verdicts as they would be with no text forgiven. */
    List<Verdict> strictVerdicts(List<TestResult> results) {
        return results.stream()
                .map(result -> rejected.containsKey(result.test()) ? Verdict.WA : result.verdict())
                .toList();
    }

    boolean answersAreOneNumber() {
        return rejected.values().stream()
                .map(test -> test.printed().answer())
                .allMatch(answer -> answer.count() == 1 && answer.items().get(0).isNumber());
    }

    /** A test's result under the placing, or its strict one if there is no placing. The output stays as it was printed. */
    TestResult apply(Optional<Placing> placing, TestResult result) throws IOException {
        Rejected test = rejected.get(result.test());
        if (test == null) {
            return result;
        }
        if (placing.isEmpty()) {
            return result.judged(test.strictly());
        }
        PrintedOutput printed = test.printed();
        Optional<byte[]> meant = placing.get().extract(printed);
        Outcome outcome = meant.isPresent()
                ? AsPrinted.extracted(compare(result.test(), printed, meant.get()), printed, placing.get(), meant.get())
                : test.strictly();
        Optional<byte[]> likelier =
                outcome.verdict() == Verdict.WA ? placing.get().likelierAnswer(printed) : Optional.empty();
        if (likelier.isPresent()) {
            Outcome better = compare(result.test(), printed, likelier.get());
            outcome = better.verdict() == Verdict.WA ? AsPrinted.tail(better, printed, likelier.get()) : outcome;
        }
        return result.judged(outcome);
    }

    /** A result with only that stretch of the output where the answer is, so that a cause is sought in the answer. */
    TestResult narrowed(Placing placing, TestResult result) {
        return Optional.ofNullable(rejected.get(result.test()))
                .flatMap(test -> placing.stretch(test.printed()))
                .map(stretch -> result.showing(result.expected(), Tokens.summary(stretch), result.errors())
                        .pointingAt(result.mismatch()))
                .orElse(result);
    }

    private static boolean changes(Placing placing, PrintedOutput printed) {
        return placing.extract(printed)
                .filter(meant -> !new String(meant, UTF_8)
                        .strip()
                        .equals(printed.output().text().strip()))
                .isPresent();
    }

    private boolean isRight(String test, PrintedOutput printed, Placing placing) throws IOException {
        Optional<byte[]> meant = placing.extract(printed);
        return meant.isPresent() && compare(test, printed, meant.get()).verdict() == Verdict.AC;
    }

    private Outcome compare(String test, PrintedOutput printed, byte[] meant) throws IOException {
        return strict.forTest(test)
                .compare(
                        printed.input().getBytes(UTF_8), printed.answer().text().getBytes(UTF_8), meant);
    }
}
