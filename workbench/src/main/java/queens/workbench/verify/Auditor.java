package queens.workbench.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import queens.checker.Judge;
import queens.checker.Judgement;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.Mistakes;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.check.Conditions;
import queens.workbench.score.Score;
import queens.workbench.verify.probe.Probes;

/** Holds a suite's examples to their folders and its tests to the known mistakes, and probes its programs. */
public final class Auditor {
    /** An accepted program should have at least twice the time that it needs. */
    private static final double TIGHT_SHARE = 0.5;

    private final TestSet set;
    private final Inspection suite;
    private final List<Message> faults;
    private final List<Message> warnings;

    public Auditor(TestSet set, Inspection suite) {
        this.set = set;
        this.suite = suite;
        this.faults = new ArrayList<>(suite.faults());
        this.warnings = new ArrayList<>(suite.warnings());
    }

    /** The judge is needed only if there are {@link Examples}. They are judged against the checked answers. */
    public Audit audit(Optional<Judge> judge, DoubleConsumer progress) throws IOException {
        List<TestCase> tests = cases(set, suite);
        Probes.Findings probed = Probes.run(suite.problem(), smallestFirst(tests));
        faults.addAll(probed.faults());
        suite.problem()
                .mistakes()
                .flatMap(known -> known.tableWouldPass(
                        suite.tests().stream().map(Inspection.Test::input).toList()))
                .ifPresent(faults::add);
        warnings.addAll(probed.warnings());
        List<Audit.Example> examples = List.of();
        Optional<TimeAdvice> advice = Optional.empty();
        if (judge.isPresent() && !tests.isEmpty()) {

            Comparison comparison = suite.problem().comparison();
            List<Submission> programs = inKnownLanguages(judge.get().languages());
            examples = judge.get().judgeAll(programs, tests, set.limits(), comparison, false, progress).stream()
                    .map(this::holdToFolder)
                    .toList();
            advice = new ExampleTimer(judge.get(), programs, tests, set.limits(), comparison).advise(examples);
        }
        return new Audit(
                set.title(),
                suite.problem(),
                suite.bound(),
                set.limits(),
                suite.tests(),
                matrix(),
                examples,
                judge.map(used -> Conditions.of(used, set.limits(), false)),
                List.copyOf(faults),
                List.copyOf(warnings),
                probed.tallies(),
                advice,
                Optional.empty());
    }

    static List<TestCase> cases(TestSet set, Inspection suite) {
        Set<String> samples = set.tests().stream()
                .filter(TestCase::sample)
                .map(TestCase::name)
                .collect(Collectors.toSet());
        return suite.tests().stream()
                .map(test -> new TestCase(
                        test.name(), samples.contains(test.name()), test.input().content(), test.answer()))
                .toList();
    }

    static List<TestCase> smallestFirst(List<TestCase> tests) throws IOException {
        Map<String, Integer> lengths = new HashMap<>();
        for (TestCase test : tests) {
            lengths.put(test.name(), test.input().read().length);
        }
        return tests.stream()
                .sorted(Comparator.comparing(test -> lengths.getOrDefault(test.name(), 0)))
                .toList();
    }

    /** An example in a language that queens lacks is no fault of the package's. */
    private List<Submission> inKnownLanguages(Languages languages) throws IOException {
        List<Submission> known = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (Submission example : Examples.withSolution(set, suite.problem())) {
            if (example.mayBeExecutable()
                    || example.files().stream()
                            .anyMatch(file -> languages.of(file.name()).isPresent())) {
                known.add(example);
            } else {
                others.add(example.name());
            }
        }
        if (!others.isEmpty()) {
            warnings.add(Message.of("verify.examples-skipped", others.size(), Messages.list(others)));
        }
        return known;
    }

    private Audit.Example holdToFolder(Judgement judgement) {
        String folder = Examples.folderOf(judgement.submission());
        List<Subtask> subtasks = suite.problem().parts().subtasks();
        Optional<Boolean> asNamed = Examples.isAsNamed(folder, judgement, subtasks);
        double share = ExampleTimer.share(judgement, set.limits());
        String what = Examples.pathOf(judgement.submission());
        if (judgement.verdict() == Verdict.JE) {
            warnings.add(Message.of("verify.example-unjudged", what, outcome(judgement)));
        } else if (asNamed.isEmpty()) {
            warnings.add(Message.of("verify.example-unnamed", what, judgement.verdict()));
        } else if (!asNamed.get() && folder.equals("partially_accepted") && !subtasks.isEmpty()) {
            Score score = Score.of(judgement, subtasks).orElseThrow();
            faults.add(Message.of("verify.example-not-partial", what, score.points(), score.total()));
        } else if (!asNamed.get()) {
            faults.add(Message.of("verify.example-differs", what, outcome(judgement)));
        } else if (Examples.mustPass(folder) && share > TIGHT_SHARE) {
            warnings.add(Message.of("verify.example-tight", what, Math.round(100 * share)));
        }
        return new Audit.Example(folder, judgement, asNamed.orElse(true), share);
    }

    private static Message outcome(Judgement judgement) {
        Map<Verdict, Message> firsts = new LinkedHashMap<>();
        judgement.results().stream()
                .filter(result -> result.verdict() != Verdict.AC)
                .forEach(result -> firsts.putIfAbsent(
                        result.verdict(),
                        Message.of("verify.verdict-on", result.verdict(), result.test(), result.why())));
        return firsts.isEmpty()
                ? Messages.join(
                        Messages.text(" "),
                        List.of(judgement.verdict().name(), judgement.build().why()))
                : Messages.list(List.copyOf(firsts.values()));
    }

    private List<Audit.Row> matrix() {
        if (suite.problem().mistakes().isEmpty()) {
            return List.of();
        }
        Mistakes known = suite.problem().mistakes().get();
        List<Audit.Row> rows = known.wrongPrograms().parallelStream()
                .map(mistake -> new Audit.Row(
                        mistake,
                        suite.tests().stream().map(test -> mark(mistake, test)).toList(),
                        Optional.empty()))
                .toList();
        Map<WrongProgram, ProblemInput> remedies = known.catchingInputs(
                rows.stream()
                        .filter(row -> row.catches() == 0)
                        .map(Audit.Row::mistake)
                        .toList(),
                suite.bound());
        return rows.stream()
                .map(row -> new Audit.Row(row.mistake(), row.marks(), Optional.ofNullable(remedies.get(row.mistake()))))
                .toList();
    }

    private static Audit.Mark mark(WrongProgram mistake, Inspection.Test test) {
        try {
            return mistake.isCaughtBy(test.input(), test.answer().testText().strip())
                    .map(caught -> caught ? Audit.Mark.CAUGHT : Audit.Mark.MISSED)
                    .orElse(Audit.Mark.UNKNOWN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
