package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.generator.SuitePlan;
import queens.problem.tools.SetterTools;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.fix.EditRunner;
import queens.workbench.mutate.Mutant;
import queens.workbench.mutate.Mutants;
import queens.workbench.source.Edit;

/** The programs that a setter's tests are measured against: the solution, its mutants, and the setter's wrong programs. */
final class Opponents {
    private static final int WORTH_OF_A_SETTERS_PROGRAM = 1000;
    /** A mutant that loops would otherwise use up the whole time limit. They are built without optimising. */
    private static final int MUTANT_PATIENCE = 20;

    private static final Duration LEAST_MUTANT_TIME = Duration.ofMillis(100);

    /** Mutants run only on inputs up to this size. Those cost next to nothing, and no result depends on the machine's speed. */
    private static final int SMALL_BYTES = 16 << 10;

    /** About how many seconds of one core it takes to try as many mutants as {@link Mutants#budget} gives. */
    private static final int SECONDS_FOR_ALL = 60;

    private static final long USUAL_SECONDS = 30;
    private static final int MOST_MUTANTS = 1000;

    private final SuiteDraft draft;
    private final Submission solution;
    private final List<Submission> wrong = new ArrayList<>();
    private final List<Mutant> mutants;
    private final Set<String> built = new HashSet<>();
    private final Set<String> caught = new HashSet<>();

    /** The time becomes a number of mutants, so that the choice repeats. Only a far slower machine is stopped by the clock. */
    private long nanosLeft;

    Opponents(SuiteDraft draft) throws IOException {
        this.draft = draft;
        if (!draft.inputs().isEmpty() && draft.session.request().solution().isPresent()) {
            draft.warn.accept(Message.of("job.kept-answers", draft.inputs().size()));
        }
        solution = SetterTools.asSubmission(draft.problem
                .parts()
                .solution()
                .orElseThrow(() -> new RequestException(Message.of("problem.needs-solution"))));
        for (Path path : draft.options.wrong()) {
            SetterProgram source = SetterSources.at(path);
            draft.session.tools().build(source, draft.problem.parts().graders());
            // By its file's name alone, since that goes into the manifest.
            wrong.add(new Submission(String.valueOf(path.getFileName()), source.files(), true));
        }
        wrong.addAll(SuitePrograms.wrongIn(draft.existing.folder()));
        Languages languages = draft.session.judge().languages();
        long seconds = draft.outline.seconds().orElse(USUAL_SECONDS);
        // A mutant is judged by its output, which an interactive program does not have.
        int count = draft.problem.parts().interaction().isPresent()
                ? 0
                : (int) Math.min(MOST_MUTANTS, Mutants.budget(solution, languages) * seconds / SECONDS_FOR_ALL);
        mutants = Mutants.sample(Mutants.of(solution, languages), count, draft.outline.seed());
        nanosLeft = TimeUnit.SECONDS.toNanos(Math.max(4 * seconds, 2 * USUAL_SECONDS));
    }

    boolean hasWrongPrograms() {
        return !wrong.isEmpty();
    }

    /** Judges the solution against its own answers, which shows a checker or a solution that cannot be trusted. Returns its times. */
    List<Duration> timeSolution(List<SolvedInput> tests) throws IOException {
        Judgement judgement = runAgain(tests);
        Duration allowed = judgement.build().language().orElseThrow().timeLimit(draft.outline.limits());
        if (judgement.maxCpu().multipliedBy(2).compareTo(allowed) > 0) {
            draft.warn.accept(Message.of("job.solution-slow", judgement.maxCpu().toMillis(), allowed.toMillis()));
        }
        return judgement.results().stream().map(TestResult::cpu).toList();
    }

    /** Tells a selection what the pool's inputs would catch. */
    void study(TestSelection selection, List<SolvedInput> pool, DoubleConsumer progress) throws IOException {
        Limits limits = draft.outline.limits();
        List<SolvedInput> chosen = selection.chosen().keySet().stream()
                .sorted(Comparator.comparingInt(SolvedInput::bytes))
                .toList();
        toCatch(wrong, limits)
                .study(selection, chosen, pool, WORTH_OF_A_SETTERS_PROGRAM, done -> progress.accept(0.1 * done));
        List<SolvedInput> first = small(chosen);
        List<SolvedInput> tests =
                Stream.concat(first.stream(), small(pool).stream()).distinct().toList();
        Duration patience = Collections.max(List.of(
                runAgain(tests.subList(tests.size() - 1, tests.size())).maxCpu().multipliedBy(MUTANT_PATIENCE),
                LEAST_MUTANT_TIME));
        Limits brief = limits.withTime(Collections.min(List.of(patience, limits.time())));
        long deadline = System.nanoTime() + nanosLeft;
        for (FileTree.Entry file : solution.files()) {
            List<Mutant> own = mutants.stream()
                    .filter(mutant -> mutant.file().equals(file.name()))
                    .toList();
            Map<Edit, Integer> passed = own.isEmpty()
                    ? Map.of()
                    : new EditRunner(draft.session.judge(), solution, file, () -> System.nanoTime() - deadline < 0)
                            .testsPassed(
                                    own.stream().map(Mutant::edit).toList(),
                                    SolvedInput.asTests(tests),
                                    brief,
                                    draft.problem.comparison(),
                                    done -> progress.accept(0.1 + 0.9 * done));
            for (Mutant mutant : own.stream()
                    .filter(mutant -> passed.containsKey(mutant.edit()))
                    .toList()) {
                int failure = requireNonNull(passed.get(mutant.edit()));
                selection.tried(mutant.name(), failure < first.size());
                if (failure >= first.size() && failure < tests.size()) {
                    selection.wouldCatch(tests.get(failure), mutant.name(), 1);
                }
            }
        }
        nanosLeft = deadline - System.nanoTime();
    }

    /** Takes note of what a finished selection catches. */
    void count(TestSelection selection) {
        built.addAll(selection.built());
        caught.addAll(selection.caught());
    }

    /** The wrong programs that these tests catch become the suite's examples. */
    SuitePlan finish(List<SolvedInput> tests) throws IOException {
        List<Judgement> judgements = toCatch(wrong, draft.outline.limits()).judgeOn(tests, false, done -> {});
        for (int i = 0; i < wrong.size(); i++) {
            if (judgements.get(i).verdict() == Verdict.AC) {
                draft.warn.accept(Message.of("job.wrong-uncaught", wrong.get(i).name()));
            } else if (i < draft.options.wrong().size()) {
                draft.programs.copyWrong(draft.options.wrong().get(i), judgements.get(i));
            }
        }
        if (nanosLeft < 0) {
            draft.warn.accept(Message.of("job.choice-cut-short"));
        }
        List<String> tried =
                mutants.stream().map(Mutant::name).filter(built::contains).toList();
        return draft.finish(
                Messages.text(Excerpt.name(solution.name())),
                tried.isEmpty()
                        ? Messages.NONE
                        : Message.of(
                                "job.mutants-caught",
                                tried.stream().filter(caught::contains).count(),
                                tried.size()));
    }

    /** If none is small, the first will have to do. */
    private static List<SolvedInput> small(List<SolvedInput> tests) {
        List<SolvedInput> small =
                tests.stream().filter(test -> test.bytes() <= SMALL_BYTES).toList();
        return small.isEmpty() ? tests.subList(0, 1) : small;
    }

    private Judgement runAgain(List<SolvedInput> tests) throws IOException {
        Judgement judgement = toCatch(List.of(solution), SetterTools.LIMITS)
                .judgeOn(tests, true, done -> {})
                .get(0);
        Optional<TestResult> failure = judgement.firstFailure();
        if (failure.isPresent()) {
            throw new RequestException(Message.of(
                    "job.solution-rejected",
                    solution.name(),
                    tests.get(Integer.parseInt(failure.get().test())).input(),
                    failure.get().why()));
        }
        return judgement;
    }

    private ProgramsToCatch toCatch(List<Submission> programs, Limits limits) throws IOException {
        return new ProgramsToCatch(programs, draft.session.judge(), draft.problem.comparison(), limits);
    }
}
