package queens.workbench.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.Mistakes;
import queens.problem.ProblemDefinition;
import queens.problem.ProblemInput;
import queens.problem.WrongProgram;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.JobListener;
import queens.workbench.ProblemRequest;
import queens.workbench.Session;
import queens.workbench.check.Judges;
import queens.workbench.check.RunConditions;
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

    /**
     * What to audit.
     *
     * @param tests if empty, the built-in ones
     * @param bound replaces the bound that the tests state
     * @param mutants whether to look for small edits of the solution that pass although they are wrong
     */
    public record Options(Optional<Path> tests, ProblemRequest problem, Optional<Integer> bound, boolean mutants) {
        public static Options of(Path tests) {
            return new Options(Optional.of(tests), ProblemRequest.NONE, Optional.empty(), false);
        }
    }

    private Auditor(TestSet set, Inspection suite) {
        this.set = set;
        this.suite = suite;
        this.faults = new ArrayList<>(suite.faults());
        this.warnings = new ArrayList<>(suite.warnings());
    }

    /** A judge is opened only if there is a program to run. */
    public static Audit audit(Options options, JudgeSettings settings, JobListener listener) throws IOException {
        try (Session session =
                new Session(options.problem(), problem -> judgeFor(problem, options, settings, listener))) {
            TestSet set;
            Inspection suite;
            Audit audit;
            try (JobListener.Stage stage = listener.begin(Message.of("verify.checking-tests"))) {
                set = session.openTests(
                        options.tests(), Session.Answers.EXAMINED, fraction -> stage.accept(fraction / 2));
                if (options.mutants()) {
                    MutantTesting.requireParts(set, session.problem());
                }
                suite = Inspection.of(set, session.problem(), options.bound(), stage);
            }
            try (JobListener.Stage stage = listener.begin(Message.of("verify.judging-examples"))) {
                boolean judges = options.mutants()
                        || !Examples.withSolution(set, session.problem()).isEmpty();
                audit = new Auditor(set, suite).audit(judges ? Optional.of(session.judge()) : Optional.empty(), stage);
            }
            try (JobListener.Stage stage = listener.begin(Message.of("verify.judging-mutants"))) {
                return options.mutants() ? MutantTesting.audit(set, suite, audit, session, stage) : audit;
            }
        }
    }

    /** Only a built-in problem's examples run unconfined unasked: never a setter's programs, nor edited ones. */
    private static Judge judgeFor(ProblemDefinition problem, Options options, JudgeSettings given, JobListener listener)
            throws IOException {
        JudgeSettings settings = given.withPreferredWords(Judges.preferredWords(problem));
        return problem.bundle().isEmpty() || options.mutants()
                ? Judges.open(settings)
                : Judges.openEvenUnconfined(
                        settings, why -> listener.warn(Message.of("verify.examples-unconfined", why)));
    }

    /** The examples are judged against the checked answers. */
    private Audit audit(Optional<Judge> judge, DoubleConsumer progress) throws IOException {
        List<TestCase> tests = suite.cases(set);
        Probes.Findings probed = Probes.run(suite.problem(), Inspection.smallestFirst(tests));
        faults.addAll(probed.faults());
        suite.problem()
                .mistakes()
                .flatMap(known -> known.tableWouldPass(
                        suite.tests().stream().map(Inspection.Test::input).toList()))
                .ifPresent(faults::add);
        warnings.addAll(probed.warnings());
        warnings.addAll(UnreachedBounds.in(suite));
        List<Audit.Example> examples = new ArrayList<>();
        Optional<TimeAdvice> advice = Optional.empty();
        if (judge.isPresent() && !tests.isEmpty()) {

            Comparison comparison = suite.problem().comparison();
            List<Submission> programs = inKnownLanguages(judge.get().languages());
            ExampleJudge timed = new ExampleJudge(judge.get(), set.allowance());
            Expectations expected = Expectations.of(set, suite.problem().parts().subtasks());
            warnings.addAll(expected.unused(
                    Examples.of(set).stream().map(Submission::name).toList()));
            for (Judgement judgement : timed.judgeAll(programs, tests, set.limits(), comparison, false, progress)) {
                examples.add(hold(judgement, expected, timed.share(judgement, set.limits())));
            }
            advice = new ExampleTimer(timed, programs, tests, set.limits(), comparison).advise(examples);
        }
        return new Audit(
                set.title(),
                suite.problem(),
                suite.bound(),
                set.limits(),
                suite.tests(),
                matrix(),
                List.copyOf(examples),
                judge.map(used -> RunConditions.of(used, set.limits(), false)),
                List.copyOf(faults),
                List.copyOf(warnings),
                probed.tallies(),
                advice,
                Optional.empty());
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

    private Audit.Example hold(Judgement judgement, Expectations expected, double share) throws IOException {
        String folder = Examples.folderOf(judgement.submission());
        String what = Examples.pathOf(judgement.submission());
        if (judgement.verdict() == Verdict.JE) {
            warnings.add(Message.of("verify.example-unjudged", what, outcome(judgement)));
            return new Audit.Example(
                    folder,
                    judgement,
                    Examples.isAsNamed(folder, judgement, List.of()).orElse(true),
                    share);
        }
        int before = faults.size();
        if (!expected.decides(folder)) {
            holdToFolder(judgement, expected.mentions(judgement.submission()));
        }
        Expectations.Outcome stated = expected.hold(judgement);
        if (!stated.faults().isEmpty()) {
            faults.add(Message.of("verify.example-unexpected", what, Messages.clauses(stated.faults())));
        }
        if (!stated.unchecked().isEmpty()) {
            warnings.add(Message.of("verify.example-unchecked", what, Messages.list(stated.unchecked())));
        }
        boolean asNamed = faults.size() == before;
        if (asNamed && Examples.mustPass(folder) && judgement.verdict() == Verdict.AC && share > TIGHT_SHARE) {
            warnings.add(Message.of("verify.example-tight", what, Math.round(100 * share)));
        }
        return new Audit.Example(folder, judgement, asNamed, share);
    }

    private void holdToFolder(Judgement judgement, boolean describedElsewhere) {
        String folder = Examples.folderOf(judgement.submission());
        String what = Examples.pathOf(judgement.submission());
        List<Subtask> subtasks = suite.problem().parts().subtasks();
        Optional<Boolean> asNamed = Examples.isAsNamed(folder, judgement, subtasks);
        // An invalid test is a fault already. It is not run, and may be the one that decides.
        boolean excused = suite.tests().size() < set.tests().size() && Examples.mayBeAsNamed(folder, judgement);
        if (asNamed.isEmpty() && !describedElsewhere) {
            warnings.add(Message.of("verify.example-unnamed", what, judgement.verdict()));
        }
        if (asNamed.orElse(true)) {
            return;
        }
        if (!folder.equals("partially_accepted") || subtasks.isEmpty()) {
            (excused ? warnings : faults).add(Message.of("verify.example-differs", what, outcome(judgement)));
        } else if (!excused) {
            Score score = Score.of(judgement, subtasks).orElseThrow();
            faults.add(Message.of("verify.example-not-partial", what, score.points(), score.total()));
        }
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
