package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.generator.NewTest;
import queens.generator.SuitePlan;
import queens.problem.ProblemDefinition;
import queens.problem.tools.SetterTools;
import queens.suite.Limits;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.SetterSources;
import queens.suite.parts.SizeGroup;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.Session;
import queens.workbench.mutate.Mutant;
import queens.workbench.mutate.Mutants;

/** Plans a suite by drawing a pool from the problem's generator, and keeping the inputs that catch the most. */
final class PoolPlanner {
    private static final int USUAL_COUNT = 20;
    private static final int MOST_UNASKED = 30;

    private static final int SAMPLE_SIZE = 4;
    private static final int WORTH_OF_A_SETTERS_PROGRAM = 1000;
    private static final int MUTANT_PATIENCE = 5;
    private static final Duration LEAST_MUTANT_TIME = Duration.ofMillis(100);

    private final SuiteDraft draft;
    private final Session session;
    private final ProblemDefinition problem;
    private final SuiteOutline outline;
    private final Set<Object> taken = new HashSet<>();
    private final Set<String> built = new HashSet<>();
    private final Set<String> caught = new HashSet<>();
    private final List<SolvedInput> written = new ArrayList<>();

    PoolPlanner(SuiteDraft draft) {
        this.draft = draft;
        this.session = draft.session;
        this.problem = draft.problem;
        this.outline = draft.outline;
    }

    SuitePlan plan(DoubleConsumer progress) throws IOException {
        problem.requireInputs();
        int kept = draft.inputs().size();
        draft.inputs().forEach(input -> taken.add(input.shape()));
        if (kept > 0 && session.request().solution().isPresent()) {
            draft.warn.accept(Message.of("job.kept-answers", kept));
        }
        Submission solution = SetterTools.asSubmission(problem.parts()
                .solution()
                .orElseThrow(() -> new RequestException(Message.of("problem.needs-solution"))));
        List<Submission> wrong = wrongPrograms();
        List<Submission> mutants = Mutants.sample(
                        Mutants.of(solution, session.judge().languages()),
                        Mutants.budget(solution, session.judge().languages()),
                        outline.seed())
                .stream()
                .map(Mutant::submission)
                .toList();
        List<SizeGroup> groups = outline.groups();
        Random seeds = new Random(outline.seed());
        for (int group = 0; group < groups.size(); group++) {
            double start = (double) group / groups.size();
            DoubleConsumer part = done -> progress.accept(start + done / groups.size());
            int least = group == 0 ? 1 : groups.get(group - 1).bound() + 1;
            List<SolvedInput> pool = new ArrayList<>(InputPool.draw(
                    problem,
                    least,
                    groups.get(group).bound(),
                    outline.count().orElse(0),
                    seeds,
                    taken,
                    done -> part.accept(0.2 * done)));
            if (pool.size() < 2) {
                throw new RequestException(Message.of(
                        "job.too-few-inputs",
                        pool.size(),
                        least,
                        groups.get(group).bound()));
            }
            if (group == 0) {
                add(NewTest.SAMPLE, takeSample(pool), "sample in the statement");
            }
            int groupsLeft = groups.size() - group;
            TestSelection selection =
                    choose(pool, solution, wrong, mutants, groupsLeft, done -> part.accept(0.2 + 0.8 * done));
            for (SolvedInput test : selection.chosen().keySet().stream()
                    .sorted(SolvedInput.SMALLEST_FIRST)
                    .toList()) {
                add(
                        outline.folder(group),
                        test,
                        requireNonNull(selection.chosen().get(test)));
            }
        }
        if (written.size() < outline.count().orElse(0)) {
            throw new RequestException(Message.of("job.too-few-inputs", written.size(), 1, outline.bound()));
        }
        fileWrongPrograms(wrong);
        List<String> tried =
                mutants.stream().map(Submission::name).filter(built::contains).toList();
        return draft.finish(
                Messages.text(Excerpt.name(solution.name())),
                tried.isEmpty()
                        ? Messages.NONE
                        : Message.of(
                                "job.mutants-caught",
                                tried.stream().filter(caught::contains).count(),
                                tried.size()));
    }

    private TestSelection choose(
            List<SolvedInput> pool,
            Submission solution,
            List<Submission> wrong,
            List<Submission> mutants,
            int groupsLeft,
            DoubleConsumer progress)
            throws IOException {
        TestSelection selection = new TestSelection(pool);
        Judgement reference = runAgain(solution, pool);
        selection.keepSlowest(reference.results().stream().map(TestResult::cpu).toList());
        toCatch(wrong, outline.limits())
                .study(selection, pool, WORTH_OF_A_SETTERS_PROGRAM, done -> progress.accept(0.1 * done));
        // A mutant that loops would otherwise use up the whole time limit.
        Duration patience =
                Collections.max(List.of(reference.maxCpu().multipliedBy(MUTANT_PATIENCE), LEAST_MUTANT_TIME));
        Limits brief = new Limits(
                Collections.min(List.of(patience, outline.limits().time())),
                outline.limits().memoryMib());
        toCatch(mutants, brief).study(selection, pool, 1, done -> progress.accept(0.1 + 0.9 * done));
        selection.cover((outline.count().orElse(MOST_UNASKED) - written.size()) / groupsLeft);
        selection.fill((outline.count().orElse(USUAL_COUNT) - written.size()) / groupsLeft);
        built.addAll(selection.built());
        caught.addAll(selection.caught());
        return selection;
    }

    /** Judges the solution against its own answers, which shows its times, and a checker or a solution that cannot be trusted. */
    private Judgement runAgain(Submission solution, List<SolvedInput> pool) throws IOException {
        Judgement judgement = toCatch(List.of(solution), SetterTools.LIMITS)
                .judgeOn(pool, true, done -> {})
                .get(0);
        Optional<TestResult> failure = judgement.firstFailure();
        if (failure.isPresent()) {
            throw new RequestException(Message.of(
                    "job.solution-rejected",
                    solution.name(),
                    pool.get(Integer.parseInt(failure.get().test())).input(),
                    failure.get().why()));
        }
        Duration allowed = judgement.build().language().orElseThrow().timeLimit(outline.limits());
        if (judgement.maxCpu().multipliedBy(2).compareTo(allowed) > 0) {
            draft.warn.accept(Message.of("job.solution-slow", judgement.maxCpu().toMillis(), allowed.toMillis()));
        }
        return judgement;
    }

    /** Small enough to follow by hand, and not the most trivial. */
    private static SolvedInput takeSample(List<SolvedInput> pool) {
        int last = IntStream.range(0, pool.size() - 1)
                .filter(i -> pool.get(i).input().size() <= SAMPLE_SIZE)
                .max()
                .orElse(0);
        return pool.remove(last);
    }

    private List<Submission> wrongPrograms() throws IOException {
        List<Submission> programs = new ArrayList<>();
        for (Path path : draft.options.wrong()) {
            SetterProgram source = SetterSources.at(path);
            session.tools().build(source);
            // By its file's name alone, since that goes into the manifest.
            programs.add(new Submission(String.valueOf(path.getFileName()), source.files(), true));
        }
        programs.addAll(SuitePrograms.wrongIn(draft.existing.folder()));
        return programs;
    }

    private ProgramsToCatch toCatch(List<Submission> programs, Limits limits) throws IOException {
        return new ProgramsToCatch(programs, session.tools().judge(), problem.comparison(), limits);
    }

    private void add(String place, SolvedInput test, String purpose) {
        draft.add(test.input(), test.answer(), place, purpose);
        written.add(test);
    }

    /** Those that the tests catch become the suite's examples. */
    private void fileWrongPrograms(List<Submission> wrong) throws IOException {
        List<Judgement> judgements = toCatch(wrong, outline.limits()).judgeOn(written, false, done -> {});
        for (int i = 0; i < wrong.size(); i++) {
            if (judgements.get(i).verdict() == Verdict.AC) {
                draft.warn.accept(Message.of("job.wrong-uncaught", wrong.get(i).name()));
            } else if (i < draft.options.wrong().size()) {
                draft.programs.copyWrong(draft.options.wrong().get(i), judgements.get(i));
            }
        }
    }
}
