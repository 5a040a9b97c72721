package queens.workbench;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.suite.TimeRule;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.text.Excerpt;

/** Gives a package that states no time limit the one that its own rule derives from its accepted examples. */
final class DerivedTime {
    private static final String ACCEPTED = "accepted/";

    /** Only an example that used up its CPU time gets the next, so that one that waits for ever costs little. */
    private static final List<Duration> PATIENCE = List.of(Duration.ofSeconds(5), Duration.ofSeconds(60));

    private DerivedTime() {}

    static boolean isNeeded(TestSet set) {
        return set.timeRule().isPresent() && !accepted(set).isEmpty();
    }

    /** The set stays as it is if no example runs to the end here. The judge must have the problem's harness. */
    static void supply(TestSet set, Judge judge, DoubleConsumer progress) throws IOException {
        List<Submission> examples = accepted(set).stream()
                .filter(example -> example.files().stream()
                        .anyMatch(file -> judge.languages().of(file.name()).isPresent()))
                .toList();
        List<Judgement> timed = time(examples, set, judge.withoutExtraTime(), progress);
        if (timed.isEmpty()) {
            return;
        }
        Judgement slowest = Collections.max(timed, Comparator.comparing(Judgement::maxCpu));
        TimeRule rule = set.timeRule().orElseThrow();
        Limits derived = set.limits().withTime(rule.limitFor(slowest.maxCpu()));
        set.supplyTime(
                derived.time(),
                Optional.of(Message.of(
                        "package.derived-time-limit",
                        derived.seconds(),
                        rule.multiplier().toPlainString(),
                        BigDecimal.valueOf(slowest.maxCpu().toNanos(), 9)
                                .setScale(3, RoundingMode.CEILING)
                                .toPlainString(),
                        Excerpt.name(slowest.submission()),
                        timed.size(),
                        accepted(set).size())));
    }

    /** The judgements of the examples that ran to the end. */
    private static List<Judgement> time(List<Submission> examples, TestSet set, Judge judge, DoubleConsumer progress)
            throws IOException {
        // Only the time counts here: a stale answer or a faulty checker is for the job itself to find.
        Comparison anyOutput = (input, answer, output) -> Comparison.Outcome.ACCEPTED;
        List<Judgement> timed = new ArrayList<>();
        List<Submission> waiting = examples;
        for (Duration patience : PATIENCE) {
            Set<String> busy = new HashSet<>();
            for (Judgement judgement :
                    judge.judgeAll(waiting, set.tests(), set.limits().withTime(patience), anyOutput, true, progress)) {
                if (judgement.verdict() == Verdict.AC) {
                    timed.add(judgement);
                } else if (judgement.verdict() == Verdict.TLE
                        && judgement.maxCpu().compareTo(patience.dividedBy(2)) > 0) {
                    busy.add(judgement.submission());
                }
            }
            waiting = waiting.stream()
                    .filter(example -> busy.contains(example.name()))
                    .toList();
        }
        return timed;
    }

    private static List<Submission> accepted(TestSet set) {
        Map<String, List<FileTree.Entry>> programs = new LinkedHashMap<>();
        set.submissions().forEach((name, file) -> {
            if (name.startsWith(ACCEPTED)) {
                programs.computeIfAbsent(ACCEPTED + Names.parts(name).get(1), any -> new ArrayList<>())
                        .add(file.named(name.substring(ACCEPTED.length())));
            }
        });
        return programs.entrySet().stream()
                .map(program -> new Submission(program.getKey(), program.getValue(), false))
                .toList();
    }
}
