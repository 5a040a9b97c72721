package queens.workbench.verify;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Language;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.suite.Allowance;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;

/** Judges examples under the limits that they will really get: another judge's, or else queens' own. */
public final class ExampleJudge {
    private final Judge judge;
    private final Optional<Allowance> allowance;

    public ExampleJudge(Judge judge, Optional<Allowance> allowance) {
        this.judge = allowance
                .map(own -> judge.withoutExtraTime().withoutExtraMemory(language -> !own.limitsOnlyHeap(language)))
                .orElse(judge);
        this.allowance = allowance;
    }

    /** The judgements are in the programs' order. */
    public List<Judgement> judgeAll(
            List<Submission> programs,
            List<TestCase> tests,
            Limits limits,
            Comparison comparison,
            boolean failFast,
            DoubleConsumer progress)
            throws IOException {
        Map<Limits, List<Submission>> byLimits = new LinkedHashMap<>();
        for (Submission program : programs) {
            Language language = program.files().stream()
                    .flatMap(file -> judge.languages().of(file.name()).stream())
                    .findFirst()
                    .orElse(judge.languages().executable());
            byLimits.computeIfAbsent(stated(language, limits), any -> new ArrayList<>())
                    .add(program);
        }
        Map<String, Judgement> byName = new HashMap<>();
        for (Map.Entry<Limits, List<Submission>> group : byLimits.entrySet()) {
            int before = byName.size();
            judge.judgeAll(
                            group.getValue(),
                            tests,
                            group.getKey(),
                            comparison,
                            failFast,
                            fraction -> progress.accept(
                                    (before + fraction * group.getValue().size()) / programs.size()))
                    .forEach(judgement -> byName.put(judgement.submission(), judgement));
        }
        return programs.stream()
                .map(program -> failWithoutHeap(requireNonNull(byName.get(program.name())), limits))
                .toList();
    }

    /** The time that a judged program had for a test with these limits. */
    public Duration timeOf(Judgement judgement, Limits limits) {
        return judgement
                .build()
                .language()
                .map(language -> language.timeLimit(stated(language, limits)))
                .orElse(limits.time());
    }

    /** The largest share of its time that a program took on a test. */
    double share(Judgement judgement, Limits limits) {
        return judgement.results().stream()
                .mapToDouble(result -> (double) result.cpu().toNanos()
                        / timeOf(judgement, limits.forTest(result.test())).toNanos())
                .max()
                .orElse(0);
    }

    /** Where its judge could not start a program, how it ran here does not count. */
    private Judgement failWithoutHeap(Judgement judgement, Limits limits) {
        if (judgement
                .build()
                .language()
                .filter(language -> memoryMib(language, limits) < 1)
                .isEmpty()) {
            return judgement;
        }
        Message why = Message.of("verify.no-heap", limits.memoryMib());
        return new Judgement(
                judgement.submission(),
                judgement.build(),
                judgement.results().stream()
                        .map(result -> result.judged(Verdict.MLE, why, 0))
                        .toList(),
                judgement.total());
    }

    private Limits stated(Language language, Limits limits) {
        return limits.map(own -> {
            int mib = memoryMib(language, own);
            return own.withTime(time(language, own)).withMemory(mib < 1 ? own.memoryMib() : mib);
        });
    }

    private int memoryMib(Language language, Limits limits) {
        return Math.min(
                Limits.MAX_MIB,
                allowance
                        .map(own -> own.memoryMib(language.id(), limits.memoryMib()))
                        .orElse(limits.memoryMib()));
    }

    /** A rate that the problem states for a language replaces the judge's allowance, and the language applies it. */
    private Duration time(Language language, Limits limits) {
        Duration time = allowance
                .filter(any -> Collections.disjoint(
                        language.extensions(), limits.timeRates().keySet()))
                .map(own -> own.time(language.id(), limits.time()))
                .orElse(limits.time());
        return Collections.min(List.of(time, ExampleTimer.LONGEST));
    }
}
