package queens.workbench;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import queens.checker.Judge;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.problem.checkers.Harnesses;
import queens.problem.custom.TestMaker;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.LimitChange;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.TestFile;
import queens.suite.TestSet;
import queens.suite.format.SuiteReader;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** What one command works with: its problem, its tests, and a judge that is opened when it is first needed. */
public final class Session implements Closeable {
    private final ProblemRequest request;
    private final JudgeOpener opener;
    private final SetterTools tools = new SetterTools(this::plainJudge);
    private ProblemDefinition problem = Problems.DEFAULT;
    private final List<TestSet> sets = new ArrayList<>();
    private @Nullable Judge judge;
    private @Nullable Judge harnessed;

    @FunctionalInterface
    public interface JudgeOpener {
        Judge open(ProblemDefinition problem) throws IOException;
    }

    /** What the command will do with the answer files. */
    public enum Answers {
        TRUSTED,
        /** They may all be stale, so they need not show which problem the tests are for. */
        EXAMINED
    }

    /** Follow it with {@link #openTests} or {@link #openFolder}. */
    public Session(ProblemRequest request, JudgeOpener opener) {
        this.request = request;
        this.opener = opener;
    }

    /** Opens the tests at a path, else the built-in ones. It makes the tests, and derives the time limit, that their package leaves out. */
    public TestSet openTests(Optional<Path> path, Answers answers, DoubleConsumer progress) throws IOException {
        return openTests(path, answers, Optional.empty(), progress);
    }

    /** The same, where a {@code time} limit that the user gives saves deriving one. */
    public TestSet openTests(Optional<Path> path, Answers answers, Optional<Duration> time, DoubleConsumer progress)
            throws IOException {
        if (path.isEmpty() && request.describesInputs()) {
            throw new RequestException(Message.of("problem.needs-tests"));
        }
        boolean solves = path.isPresent() && isToBeSolved(path.get());
        TestSet opened = path.isPresent()
                ? TestSet.open(path.get(), request.pick(), request.interactor().isEmpty() && !solves)
                : request.asked()
                        .flatMap(ProblemDefinition::bundle)
                        .orElse(Problems.DEFAULT)
                        .builtInTests();
        sets.add(opened);
        opened.requireJudgeable();
        ProblemParts parts = request.laidOver(opened.parts());
        // A solution that is given is the judge of the answers, so inputs that look like boards prove nothing.
        problem = (request.describesInputs()
                        ? own(opened.info())
                        : answers == Answers.EXAMINED && request.solution().isEmpty()
                                ? Problems.ofInputs(opened, request.asked())
                                : Problems.of(opened, request.asked()))
                .with(parts, tools);
        requireReadableSpec();
        if (solves) {
            solve(opened);
        }
        TestMaker.makeMissing(opened, problem, tools, progress);
        if (opened.timeRule().isPresent() && time.isPresent()) {
            opened.supplyTime(
                    new LimitChange(time, Optional.empty())
                            .over(opened.limits())
                            .time(),
                    Optional.empty());
        } else if (DerivedTime.isNeeded(opened)) {
            DerivedTime.supply(opened, judge(), progress);
        }
        return opened;
    }

    /** For a command that writes tests or answers: finds the problem from the options, and the suite at that path if there is one. */
    public Optional<SuiteInfo> openFolder(Optional<Path> folder) throws IOException {
        Optional<SuiteInfo> settings = folder.isPresent() ? SuiteInfo.in(folder.get()) : Optional.empty();
        ProblemParts.Builder own = new ProblemParts.Builder();
        if (settings.isPresent() && !settings.get().fitsFormatOne()) {
            try (FileTree tree = FileTree.open(folder.orElseThrow(), FileTree.Links.FOLLOW)) {
                SuiteReader.readParts(settings.get(), tree, "", own);
            }
        }
        ProblemParts parts = request.laidOver(own.build());
        problem = (request.describesInputs() || request.solution().isPresent()
                        ? own(settings)
                        : Problems.stated(
                                        settings,
                                        request.asked(),
                                        Messages.text(folder.map(Path::toString).orElse("")))
                                .orElse(Problems.DEFAULT))
                .with(parts, tools);
        requireReadableSpec();
        return settings;
    }

    /** More tests for the problem that is open. */
    public TestSet openMore(Path path) throws IOException {
        boolean solves =
                problem.answers().isPresent() && TestFile.loneInput(path).isPresent();
        TestSet opened = TestSet.open(
                path, Optional.empty(), !solves && problem.parts().interaction().isEmpty());
        sets.add(opened);
        if (solves) {
            solve(opened);
        }
        return opened;
    }

    /** Opens a lone input that nothing can judge, for a {@code Tryout}. Empty for any other tests, and then nothing is opened. */
    public Optional<TestCase> openLoneInput(Path path) throws IOException {
        Optional<TestCase> input =
                knowsAnswers() || request.interactor().isPresent() ? Optional.empty() : TestFile.loneInput(path);
        if (input.isPresent()) {
            problem = Problems.CUSTOM.with(request.laidOver(ProblemParts.NONE), tools);
        }
        return input;
    }

    private boolean knowsAnswers() {
        return request.asked().isPresent() || request.solution().isPresent();
    }

    private boolean isToBeSolved(Path path) throws IOException {
        return knowsAnswers() && TestFile.loneInput(path).isPresent();
    }

    private void solve(TestSet lone) throws IOException {
        TestCase test = lone.tests().get(0);
        Content answer =
                problem.answer(problem.readInput(test.input(), lone.title().toString()));
        lone.supply(new TestCase(test.name(), true, test.input(), answer));
    }

    /** A suite's own spec is read only by the jobs that need it, but one that was named is refused at once. */
    private void requireReadableSpec() throws IOException {
        if (request.spec().isPresent()) {
            problem.spec();
        }
    }

    public ProblemDefinition problem() {
        return problem;
    }

    public ProblemRequest request() {
        return request;
    }

    public SetterTools tools() {
        return tools;
    }

    /** The judge for submissions, with the problem's interactor, files or grader. */
    public Judge judge() throws IOException {
        if (harnessed == null) {
            harnessed = Harnesses.on(plainJudge(), problem.parts());
        }
        return harnessed;
    }

    private synchronized Judge plainJudge() throws IOException {
        if (judge == null) {
            judge = opener.open(problem);
        }
        return judge;
    }

    @Override
    public synchronized void close() throws IOException {
        IOUtils.close(
                Stream.<Stream<? extends Closeable>>of(Stream.ofNullable(judge), sets.stream(), Stream.of(tools.spool))
                        .flatMap(part -> part)
                        .toArray(Closeable[]::new));
    }

    private ProblemDefinition own(Optional<SuiteInfo> settings) throws RequestException {
        Optional<String> builtIn =
                request.asked().flatMap(ProblemDefinition::id).or(() -> settings.flatMap(SuiteInfo::problem));
        if (builtIn.isPresent()) {
            throw new RequestException(Message.of("job.built-in-has-programs", builtIn.get()));
        }
        return Problems.CUSTOM;
    }
}
