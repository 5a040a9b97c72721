package queens.checker;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.checker.compile.Compilers;
import queens.checker.compile.ReadyProgram;
import queens.checker.project.BoundedText;
import queens.checker.project.Project;
import queens.checker.run.Batch;
import queens.checker.run.Criteria;
import queens.checker.run.Harness;
import queens.checker.run.HelperCall;
import queens.checker.run.HelperResult;
import queens.checker.run.HelperRunner;
import queens.checker.run.InteractiveRunner;
import queens.checker.run.ProgramRunner;
import queens.checker.run.RunMemory;
import queens.checker.run.StopRule;
import queens.checker.run.SubmissionBuilder;
import queens.checker.run.TestRunner;
import queens.checker.run.ToolchainCheck;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.parts.NamedFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.tasks.Memo;

/** Builds submissions and runs them on tests. Several threads may use one judge, and any of them may close it. */
public final class Judge implements Closeable {
    private final JudgeSettings settings;
    private final Cache cache;
    private final RunnerPool runners;
    private final Compilers compilers;
    private final ToolchainCheck toolchains;
    private final TestRunner testRunner;
    private final SubmissionBuilder builder;
    private final Memo<BuildVariant, SubmissionBuilder> variants = new Memo<>();
    private final Path emptyFolder;
    private final Harness harness;
    private final StopRule stop;

    private Judge(JudgeSettings settings, Cache cache) throws IOException {
        if (settings.memory != JudgeSettings.Memory.NONE) {
            cache.ledger().open(settings.memory == JudgeSettings.Memory.REUSE);
        }
        this.settings = settings;
        this.cache = cache;
        List<Path> secrets = settings.confined
                ? Stream.concat(settings.secrets.stream().map(Access::real), Stream.of(cache.root()))
                        .toList()
                : List.of();
        Access.system().requireHidden(secrets);
        emptyFolder = cache.newScratch();
        harness = Harness.NONE;
        stop = StopRule.NEVER;
        runners = new RunnerPool(cache, settings.confined);
        compilers = new Compilers(cache, runners, settings.confined, secrets, RunLimits.COMPILER);
        toolchains =
                new ToolchainCheck(compilers, new ProgramRunner(runners, emptyFolder, settings.jobs, NamedFiles.NONE));
        testRunner = newTestRunner();
        builder = newBuilder(settings.languages);
    }

    private Judge(Judge other, Harness harness, JudgeSettings settings, StopRule stop) {
        this.stop = stop;
        this.harness = harness;
        this.settings = settings;
        cache = other.cache;
        runners = other.runners;
        compilers = other.compilers;
        toolchains = other.toolchains;
        emptyFolder = other.emptyFolder;
        testRunner = newTestRunner();
        builder = newBuilder(settings.languages);
    }

    private TestRunner newTestRunner() {
        ProgramRunner programs = new ProgramRunner(runners, emptyFolder, settings.jobs, harness.files());
        return new TestRunner(
                programs,
                toolchains,
                new RunMemory(cache.ledger(), harness.files()),
                harness.files(),
                harness.interactor().map(interactor -> new InteractiveRunner(interactor, cache, runners, programs)));
    }

    private SubmissionBuilder newBuilder(Languages languages) {
        return new SubmissionBuilder(
                languages, settings.preferredWords, compilers, toolchains, testRunner, runners, harness.graders());
    }

    /** The same judge, which builds and runs each submission with an interactor, named files or a grader. Closing either closes both. */
    public Judge with(Harness other) {
        return other.isNone() && harness.isNone() ? this : new Judge(this, other, settings, stop);
    }

    /** The same judge, which gives a submission in any language just the time limit. Closing either closes both. */
    public Judge withoutExtraTime() {
        return new Judge(this, harness, settings.withLanguages(settings.languages.withoutExtraTime()), stop);
    }

    /** The same judge, which runs no further test of a submission after this many time-outs. Closing either closes both. */
    public Judge stoppingAfterTimeouts(int most) {
        return new Judge(this, harness, settings, StopRule.afterTimeouts(most));
    }

    /** The same judge, which gives the languages whose ids pass this test just the memory limit. Closing either closes both. */
    public Judge withoutExtraMemory(Predicate<String> in) {
        return new Judge(this, harness, settings.withLanguages(settings.languages.withoutExtraMemory(in)), stop);
    }

    public Harness harness() {
        return harness;
    }

    /** Throws a {@link JudgeException} if the settings ask for a sandbox and this machine has none. */
    public static Judge open(JudgeSettings settings) throws IOException {
        Cache cache = new Cache(settings.cache);
        try {
            return new Judge(settings, cache);
        } catch (IOException | RuntimeException e) {
            cache.close();
            throw e;
        }
    }

    public boolean isConfined() {
        return settings.confined;
    }

    public Languages languages() {
        return settings.languages;
    }

    /** A submission's sources, the likeliest program first. None if they cannot be read. */
    public List<Start> startsIn(Submission submission) {
        try {
            return new Project(ReadyProgram.withLanguageFromFirstLine(submission, languages()), languages())
                    .describeStarts(settings.preferredWords);
        } catch (IOException | BoundedText.Exhausted | StackOverflowError reportedWhenItIsBuilt) {
            return List.of();
        }
    }

    /** A seed that no contestant can know. It stays the same for as long as runs are remembered, so that they can be. */
    public long secretSeed() throws IOException {
        return cache.ledger().keepingIf(any -> true, () -> {
            byte[] seed = cache.ledger().get("seed", "").orElse(new byte[0]);
            if (seed.length == 0) {
                seed = new byte[Long.BYTES];
                new SecureRandom().nextBytes(seed);
                cache.ledger().put("seed", "", seed);
            }
            return ByteBuffer.wrap(seed).getLong();
        });
    }

    /** Judges one submission by its tokens. Tests that come with a checker are refused: pass its comparison. */
    public Judgement judge(Submission submission, List<TestCase> tests, Limits limits) throws IOException {
        if (tests.stream().anyMatch(TestCase::needsChecker)) {
            throw new RequestException(Message.of("engine.needs-comparison"));
        }
        return judge(submission, tests, limits, Comparison.TOKENS);
    }

    public Judgement judge(Submission submission, List<TestCase> tests, Limits limits, Comparison comparison)
            throws IOException {
        return judgeAll(List.of(submission), tests, limits, comparison, false, fraction -> {})
                .get(0);
    }

    /**
     * Judges submissions side by side, with the verdicts that a serial run would give.
     *
     * @param failFast whether a submission's first failed test is its last
     * @param progress gets the fraction done, from any thread
     */
    public List<Judgement> judgeAll(
            List<Submission> submissions,
            List<TestCase> tests,
            Limits limits,
            Comparison comparison,
            boolean failFast,
            DoubleConsumer progress)
            throws IOException {
        if (tests.isEmpty()) {
            throw new RequestException(Message.of("engine.no-tests"));
        }
        return new Batch(
                        builder,
                        testRunner,
                        submissions,
                        new Criteria(tests, limits, comparison),
                        failFast ? StopRule.AT_FIRST_FAILURE : stop,
                        progress)
                .run(settings.jobs);
    }

    /** Never throws for a fault in the submission, or for a missing compiler: the program's build says so. */
    public Program build(Submission submission) throws IOException {
        return build(submission, List.of(), Limits.DEFAULT, Comparison.TOKENS);
    }

    /** The same, but if the submission has several programs, the samples among these tests help to pick one. */
    public Program build(Submission submission, List<TestCase> tests, Limits limits, Comparison comparison)
            throws IOException {
        return new Program(builder.build(submission, new Criteria(tests, limits, comparison)));
    }

    /** Builds one program in another way than for a verdict. Any thread may call this. */
    public Program build(Submission program, BuildVariant variant) throws IOException {
        SubmissionBuilder other = variants.get(variant, () -> newBuilder(new Languages(settings.languages, variant)));
        return new Program(other.build(program, new Criteria(List.of(), Limits.DEFAULT, Comparison.TOKENS)));
    }

    /** Runs a contestant's code for no verdict, with the rights of a judged run. Any thread may call this. */
    public HelperResult rerun(Program program, byte[] input, Limits limits, int outputBytes) throws IOException {
        return new HelperRunner(cache, runners, Job.Mode.PROGRAM, harness.files())
                .run(program.launch(), new HelperCall(List.of(), input, Map.of(), limits, outputBytes));
    }

    /** As {@link #rerun}, and the run is remembered. */
    public HelperResult rerunRemembered(Program program, byte[] input, Limits limits, int outputBytes)
            throws IOException {
        return cache.ledger().keepingIf(any -> true, () -> rerun(program, input, limits, outputBytes));
    }

    /** As {@link #rerunRemembered}, but it is stopped once it has slept this long, and a time-out is final and remembered. */
    public HelperResult rerunBriefly(Program program, byte[] input, Limits limits, Duration sleep, int outputBytes)
            throws IOException {
        return cache.ledger()
                .keepingIf(
                        any -> true,
                        () -> new HelperRunner(cache, runners, Job.Mode.PROGRAM, harness.files())
                                .runBriefly(
                                        program.launch(),
                                        new HelperCall(List.of(), input, Map.of(), limits, outputBytes),
                                        sleep));
    }

    public int jobs() {
        return settings.jobs;
    }

    /** Runs a program that has built on one test, while nothing else runs. */
    public TestResult run(Program program, TestCase test, Limits limits, Comparison comparison) throws IOException {
        return testRunner.run(program.launch(), test, limits, comparison, false);
    }

    /** As {@link #run}, with the same verdict, but other programs may run meanwhile. Any thread may call this. */
    public TestResult runBesideOthers(Program program, TestCase test, Limits limits, Comparison comparison)
            throws IOException {
        return testRunner.run(program.launch(), test, limits, comparison, true);
    }

    /** The CPU time that builds and runs have taken since the judge was opened, apart from interactive ones. */
    public Duration spent() {
        return runners.spent();
    }

    /** Runs a setter's program, which may write files. Any thread may call this, and so may a {@link Comparison}. */
    public HelperResult runHelper(Program program, HelperCall call) throws IOException {
        return new HelperRunner(cache, runners, Job.Mode.HELPER, NamedFiles.NONE).run(program.launch(), call);
    }

    /** Whether and how programs are confined. */
    public Message confinement() {
        return runners.description();
    }

    Compilers compilers() {
        return compilers;
    }

    ToolchainCheck toolchains() {
        return toolchains;
    }

    TestRunner testRunner() {
        return testRunner;
    }

    @Override
    public void close() throws IOException {
        try {
            runners.close();
        } finally {
            cache.close();
        }
    }
}
