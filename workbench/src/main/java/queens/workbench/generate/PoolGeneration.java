package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.generator.store.SuiteWriter;
import queens.problem.ProblemDefinition;
import queens.problem.tools.SetterTools;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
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

/** Writes a suite by drawing a pool from the problem's generator, and keeping the inputs that catch the most. */
final class PoolGeneration {
    private static final int USUAL_COUNT = 20;
    private static final int MOST_UNASKED = 30;

    private static final int SAMPLE_SIZE = 4;
    private static final int WORTH_OF_A_SETTERS_PROGRAM = 1000;
    private static final int MUTANT_PATIENCE = 5;
    private static final Duration LEAST_MUTANT_TIME = Duration.ofMillis(100);

    private final SuiteGeneration asked;
    private final Session session;
    private final ProblemDefinition problem;
    private final Optional<SuiteInfo> old;
    private final Consumer<Message> warn;
    private final SuiteShape shape;
    private final Set<Object> taken = new HashSet<>();
    private final Set<String> built = new HashSet<>();
    private final Set<String> caught = new HashSet<>();
    private final List<Candidate> written = new ArrayList<>();

    PoolGeneration(SuiteGeneration asked, Session session, Optional<SuiteInfo> old, Consumer<Message> warn)
            throws IOException {
        this.asked = asked;
        this.session = session;
        this.problem = session.problem();
        this.old = old;
        this.warn = warn;
        this.shape = SuiteShape.of(asked, problem, old);
    }

    SuiteGeneration.Written write(SuiteWriter writer, DoubleConsumer progress) throws IOException {
        problem.requireInputs();
        writer.dropGenerated();
        int kept = writer.inputs().size();
        KeptTests.inputs(writer, problem).forEach(input -> taken.add(input.shape()));
        if (kept > 0 && session.request().solution.isPresent()) {
            warn.accept(Message.of("job.kept-answers", kept));
        }
        Submission solution = SetterTools.asSubmission(problem.parts()
                .solution()
                .orElseThrow(() -> new RequestException(Message.of("problem.needs-solution"))));
        List<Submission> wrong = wrongPrograms();
        List<Submission> mutants = Mutants.sample(
                        Mutants.of(solution, session.judge().languages()),
                        Mutants.budget(solution, session.judge().languages()),
                        shape.seed())
                .stream()
                .map(Mutant::submission)
                .toList();
        List<SizeGroup> groups = shape.groups();
        Random seeds = new Random(shape.seed());
        for (int group = 0; group < groups.size(); group++) {
            double start = (double) group / groups.size();
            DoubleConsumer part = done -> progress.accept(start + done / groups.size());
            int least = group == 0 ? 1 : groups.get(group - 1).bound() + 1;
            List<Candidate> pool = new ArrayList<>(InputPool.draw(
                    problem,
                    least,
                    groups.get(group).bound(),
                    shape.count().orElse(0),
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
                add(writer, "sample/", takeSample(pool), "sample in the statement");
            }
            int groupsLeft = groups.size() - group;
            TestSelection selection =
                    choose(pool, solution, wrong, mutants, groupsLeft, done -> part.accept(0.2 + 0.8 * done));
            for (Candidate test : selection.chosen().keySet().stream()
                    .sorted(Candidate.SMALLEST_FIRST)
                    .toList()) {
                add(
                        writer,
                        shape.folder(group),
                        test,
                        requireNonNull(selection.chosen().get(test)));
            }
        }
        if (written.size() < shape.count().orElse(0)) {
            throw new RequestException(Message.of("job.too-few-inputs", written.size(), 1, shape.bound()));
        }
        if (asked.include().isPresent()) {
            KeptTests.include(asked.include().get(), session, shape, writer, warn);
        }
        describe(writer, wrong);
        long tried =
                mutants.stream().map(Submission::name).filter(built::contains).count();
        return new SuiteGeneration.Written(
                Messages.text(Excerpt.name(solution.name())),
                writer.inputs().size(),
                writer.inputs().size() - written.size(),
                shape.bound(),
                shape.seed(),
                tried == 0
                        ? Messages.NONE
                        : Message.of(
                                "job.mutants-caught",
                                mutants.stream()
                                        .map(Submission::name)
                                        .filter(caught::contains)
                                        .count(),
                                tried));
    }

    private TestSelection choose(
            List<Candidate> pool,
            Submission solution,
            List<Submission> wrong,
            List<Submission> mutants,
            int groupsLeft,
            DoubleConsumer progress)
            throws IOException {
        TestSelection selection = new TestSelection(session.tools().judge(), problem, pool);
        Judgement reference = runAgain(solution, pool);
        selection.keepSlowest(reference.results());
        selection.study(
                new Quarry(wrong, shape.limits(), WORTH_OF_A_SETTERS_PROGRAM), done -> progress.accept(0.1 * done));
        // A mutant that loops would otherwise use up the whole time limit.
        Duration patience =
                Collections.max(List.of(reference.maxCpu().multipliedBy(MUTANT_PATIENCE), LEAST_MUTANT_TIME));
        selection.study(
                new Quarry(
                        mutants,
                        new Limits(
                                Collections.min(List.of(patience, shape.limits().time())),
                                shape.limits().memoryMib()),
                        1),
                done -> progress.accept(0.1 + 0.9 * done));
        selection.cover((shape.count().orElse(MOST_UNASKED) - written.size()) / groupsLeft);
        selection.fill((shape.count().orElse(USUAL_COUNT) - written.size()) / groupsLeft);
        built.addAll(selection.built());
        caught.addAll(selection.caught());
        return selection;
    }

    /** Judges the solution against its own answers, which shows its times, and a checker or a solution that cannot be trusted. */
    private Judgement runAgain(Submission solution, List<Candidate> pool) throws IOException {
        Judgement judgement = new Quarry(List.of(solution), SetterTools.LIMITS, 0)
                .judge(session.tools().judge(), pool, problem.comparison(), true, done -> {})
                .get(0);
        Optional<TestResult> failure = judgement.firstFailure();
        if (failure.isPresent()) {
            throw new RequestException(Message.of(
                    "job.solution-rejected",
                    solution.name(),
                    pool.get(Integer.parseInt(failure.get().test())).input(),
                    failure.get().why()));
        }
        Duration allowed = judgement.build().language().orElseThrow().timeLimit(shape.limits());
        if (judgement.maxCpu().multipliedBy(2).compareTo(allowed) > 0) {
            warn.accept(Message.of("job.solution-slow", judgement.maxCpu().toMillis(), allowed.toMillis()));
        }
        return judgement;
    }

    /** Small enough to follow by hand, and not the most trivial. */
    private static Candidate takeSample(List<Candidate> pool) {
        int last = IntStream.range(0, pool.size() - 1)
                .filter(i -> pool.get(i).input().size() <= SAMPLE_SIZE)
                .max()
                .orElse(0);
        return pool.remove(last);
    }

    private List<Submission> wrongPrograms() throws IOException {
        List<Submission> programs = new ArrayList<>();
        for (Path path : asked.wrong()) {
            SetterProgram source = SetterSources.at(path);
            session.tools().build(source);
            // By its file's name alone, since that goes into the manifest.
            programs.add(new Submission(String.valueOf(path.getFileName()), source.files(), true));
        }
        programs.addAll(SuitePrograms.wrongIn(asked.folder()));
        return programs;
    }

    private void add(SuiteWriter writer, String place, Candidate test, String purpose) throws IOException {
        writer.add(
                new SuiteWriter.NewTest(
                        place,
                        SuiteWriter.GENERATED,
                        test.input().seed(),
                        test.input().size(),
                        test.input().content(),
                        test.answer(),
                        purpose),
                shape.digits());
        written.add(test);
    }

    private void describe(SuiteWriter writer, List<Submission> wrong) throws IOException {
        SuitePrograms programs = new SuitePrograms(writer, warn);
        Map<String, String> keys =
                programs.copy(session.request(), old.map(SuiteInfo::parts).orElse(Map.of()));

        List<Judgement> judgements = new Quarry(wrong, shape.limits(), 0)
                .judge(session.tools().judge(), written, problem.comparison(), false, done -> {});
        for (int i = 0; i < wrong.size(); i++) {
            if (judgements.get(i).verdict() == Verdict.AC) {
                warn.accept(Message.of("job.wrong-uncaught", wrong.get(i).name()));
            } else if (i < asked.wrong().size()) {
                programs.copyWrong(asked.wrong().get(i), judgements.get(i));
            }
        }
        writer.describe(shape.settings(problem, keys));
    }
}
