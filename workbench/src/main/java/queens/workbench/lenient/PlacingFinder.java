package queens.workbench.lenient;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Drawings;
import queens.checker.compare.Tokens;

/** A comparison that keeps one program's rejected outputs, and then finds the one placing to hold them all to. */
final class PlacingFinder implements Comparison {
    private static final long MAX_KEPT_BYTES = 64 << 20;

    private final Comparison strict;
    private final AnswerItems.Alphabet alphabet;
    private final Map<String, Rejected> rejected = new ConcurrentSkipListMap<>();
    private final AtomicLong keptBytes = new AtomicLong();

    private record Rejected(PrintedOutput printed, Outcome strictly) {}

    PlacingFinder(Comparison strict, AnswerItems.Alphabet alphabet) {
        this.strict = strict;
        this.alphabet = alphabet;
    }

    /** The comparison of a program whose placing is known. */
    static Comparison holdingTo(Placing placing, Comparison strict, AnswerItems.Alphabet alphabet) {
        return (input, answer, output) -> {
            Outcome outcome = strict.compare(input, answer, output);
            Optional<byte[]> meant = outcome.verdict() == Verdict.WA
                    ? meant(placing, PrintedOutput.of(input, answer, output, alphabet))
                    : Optional.empty();
            return meant.isPresent() ? strict.compare(input, answer, meant.get()) : outcome;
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
            if (outcome.verdict() != Verdict.WA
                    || keptBytes.addAndGet((long) input.length + answer.length + output.length) > MAX_KEPT_BYTES) {
                return outcome;
            }
            PrintedOutput printed = PrintedOutput.of(input, answer, output, alphabet);
            rejected.put(name, new Rejected(printed, outcome));
            for (Placing placing : Placing.candidates(printed)) {
                if (isRight(name, printed, placing)) {
                    return Outcome.ACCEPTED;
                }
            }
            return outcome;
        };
    }

    /**
     * The placing that makes the most outputs right. Picking among many could reward luck, so any but the plain last
     * number must be right for two different answers, or for all.
     */
    Optional<Placing> best(List<TestResult> results) throws IOException {
        results.stream()
                .filter(result -> !List.of(Verdict.AC, Verdict.WA).contains(result.verdict()))
                .forEach(result -> rejected.remove(result.test()));
        rejected.keySet().retainAll(results.stream().map(TestResult::test).collect(Collectors.toSet()));
        List<PrintedOutput> outputs =
                rejected.values().stream().map(Rejected::printed).toList();
        Optional<Placing> best = Optional.empty();
        int most = -1;
        for (Placing placing : outputs.isEmpty() ? List.<Placing>of() : Placing.candidates(outputs.get(0))) {
            List<String> right = new ArrayList<>();
            for (Map.Entry<String, Rejected> test : rejected.entrySet()) {
                if (isRight(test.getKey(), test.getValue().printed(), placing)) {
                    right.add(test.getValue().printed().answer().text.strip());
                }
            }
            boolean varied = Set.copyOf(right).size() > 1;
            boolean always = right.size() == outputs.size() && (varied || outputs.size() == results.size());
            boolean earned =
                    placing.runsTogether() ? always && varied : always || varied || placing.equals(Placing.LAST);
            if (earned && right.size() > most) {
                best = Optional.of(placing);
                most = right.size();
            }
        }
        return best.filter(placing ->
                !Hedging.isIn(outputs, placing) && outputs.stream().anyMatch(printed -> changes(placing, printed)));
    }

    boolean answersAreOneNumber() {
        return rejected.values().stream()
                .map(test -> test.printed().answer())
                .allMatch(answer ->
                        answer.count() == 1 && answer.at(0).orElseThrow().isNumber());
    }

    /** A test's result on the output that the placing leaves, or on the whole output if there is no placing. */
    TestResult apply(Optional<Placing> placing, TestResult result) throws IOException {
        Rejected test = rejected.get(result.test());
        if (test == null) {
            return result;
        }
        Optional<byte[]> meant = placing.flatMap(found -> meant(found, test.printed()));
        Outcome outcome = meant.isPresent() ? compare(result.test(), test.printed(), meant.get()) : test.strictly();
        return result.judged(outcome)
                .showing(result.expected(), meant.map(Tokens::summary).orElse(result.actual()), result.errors());
    }

    private static boolean changes(Placing placing, PrintedOutput printed) {
        return placing.extract(printed)
                .filter(meant -> !Tokens.summary(meant)
                        .equals(Tokens.summary(printed.output().text.getBytes(UTF_8))))
                .isPresent();
    }

    private boolean isRight(String test, PrintedOutput printed, Placing placing) throws IOException {
        Optional<byte[]> meant = meant(placing, printed);
        return meant.isPresent() && compare(test, printed, meant.get()).verdict() == Verdict.AC;
    }

    private Outcome compare(String test, PrintedOutput printed, byte[] meant) throws IOException {
        return strict.forTest(test)
                .compare(
                        printed.input().text.getBytes(UTF_8),
                        printed.answer().text.getBytes(UTF_8),
                        meant);
    }

    /** A placing lays the items out as the answer does. In a drawing the layout is the answer, so there it must be the program's own. */
    private static Optional<byte[]> meant(Placing placing, PrintedOutput printed) {
        return placing.extract(printed)
                .filter(meant -> !Drawings.draws(printed.answer().text.getBytes(UTF_8))
                        || withoutTrailingSpaces(printed.output().text)
                                .contains(withoutTrailingSpaces(new String(meant, UTF_8))));
    }

    private static String withoutTrailingSpaces(String text) {
        return text.lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }
}
