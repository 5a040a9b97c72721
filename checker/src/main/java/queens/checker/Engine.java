package queens.checker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.checker.compile.Compilers;
import queens.checker.compile.ReadyProgram;
import queens.checker.project.BoundedText;
import queens.checker.project.BuildVariant;
import queens.checker.project.LanguageTable;
import queens.checker.project.Project;
import queens.checker.project.Source;
import queens.checker.run.Batch;
import queens.checker.run.Criteria;
import queens.checker.run.HelperCall;
import queens.checker.run.HelperResult;
import queens.checker.run.HelperRunner;
import queens.checker.run.ProgramRunner;
import queens.checker.run.RunMemory;
import queens.checker.run.SubmissionBuilder;
import queens.checker.run.TestRunner;
import queens.checker.run.ToolchainCheck;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.tasks.Memo;

/**
 * The working parts of a {@link Judge}, put together. It is not API: the other modules use it to judge with any
 * {@link Comparison}, and to run a setter's programs. Closing the judge closes it.
 */
public final class Engine {
    private final JudgeSettings settings;
    private final Cache cache;
    private final RunnerPool runners;
    private final Compilers compilers;
    private final ToolchainCheck toolchains;
    private final TestRunner testRunner;
    private final SubmissionBuilder builder;
    private final Memo<BuildVariant, SubmissionBuilder> variants = new Memo<>();

    Engine(JudgeSettings settings, Cache cache) throws IOException {
        this.settings = settings;
        this.cache = cache;
        List<Path> secrets = settings.confined
                ? Stream.concat(settings.secrets.stream().map(Access::real), Stream.of(cache.root()))
                        .toList()
                : List.of();
        Access.system().requireHidden(secrets);
        Path emptyFolder = cache.newScratch();
        runners = new RunnerPool(cache, settings.confined);
        compilers = new Compilers(cache, runners, settings.confined, secrets, RunLimits.COMPILER);
        ProgramRunner programRunner = new ProgramRunner(runners, emptyFolder, settings.jobs);
        toolchains = new ToolchainCheck(compilers, programRunner);
        testRunner = new TestRunner(programRunner, toolchains, new RunMemory(cache.ledger()));
        builder = new SubmissionBuilder(
                settings.languages.table(), settings.preferredWords, compilers, toolchains, testRunner, runners);
    }

    public static Engine of(Judge judge) {
        return judge.engine();
    }

    /** The names of a submission's files that are programs of their own. None if its sources cannot be read. */
    public static Set<String> programsIn(Submission submission, Languages languages) {
        try {
            return new Project(ReadyProgram.withLanguageFromFirstLine(submission, languages.table()), languages.table())
                    .programs().stream().map(Source::name).collect(Collectors.toSet());
        } catch (IOException | BoundedText.Exhausted | StackOverflowError reportedWhenItIsBuilt) {
            return Set.of();
        }
    }

    /** From now on, runs and compile errors are remembered in the cache. With {@code reuse}, earlier ones count. */
    public void remember(boolean reuse) {
        cache.ledger().open(reuse);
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

    /** As {@link Judge#judgeAll}. */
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
        return new Batch(builder, testRunner, submissions, new Criteria(tests, limits, comparison), failFast, progress)
                .run(settings.jobs);
    }

    /** As {@link Judge#build(Submission, List, Limits)}. */
    public Program build(Submission submission, List<TestCase> tests, Limits limits, Comparison comparison)
            throws IOException {
        return new Program(builder.build(submission, new Criteria(tests, limits, comparison)));
    }

    /** Builds one program in another way than for a verdict. Any thread may call this. */
    public Program build(Submission program, BuildVariant variant) throws IOException {
        SubmissionBuilder other = variants.get(
                variant,
                () -> new SubmissionBuilder(
                        new LanguageTable(settings.languages.table(), variant),
                        settings.preferredWords,
                        compilers,
                        toolchains,
                        testRunner,
                        runners));
        return new Program(other.build(program, new Criteria(List.of(), Limits.DEFAULT, Comparison.TOKENS)));
    }

    /** Whether a language has flags for run-time checks. They may still need a library that is missing. */
    public boolean hasCheckFlags(Language language) {
        return settings.languages.table().all().stream()
                .anyMatch(known -> known.id().equals(language.id())
                        && !known.text("check_flags").isEmpty());
    }

    /** Runs a contestant's code for no verdict, with the rights of a judged run. Any thread may call this. */
    public HelperResult rerun(Program program, byte[] input, Limits limits, int outputBytes) throws IOException {
        return new HelperRunner(cache, runners, Job.Mode.PROGRAM)
                .run(program.launch(), new HelperCall(List.of(), input, Map.of(), limits, outputBytes));
    }

    /** As {@link #rerun}, and the run is remembered. */
    public HelperResult rerunRemembered(Program program, byte[] input, Limits limits, int outputBytes)
            throws IOException {
        return cache.ledger().keepingIf(any -> true, () -> rerun(program, input, limits, outputBytes));
    }

    public int jobs() {
        return settings.jobs;
    }

    /** As {@link Judge#run}. */
    public TestResult run(Program program, TestCase test, Limits limits, Comparison comparison) throws IOException {
        return testRunner.run(program.launch(), test, limits, comparison, false);
    }

    /** Runs a setter's program, which may write files. Any thread may call this, and so may a {@link Comparison}. */
    public HelperResult runHelper(Program program, HelperCall call) throws IOException {
        return new HelperRunner(cache, runners, Job.Mode.HELPER).run(program.launch(), call);
    }

    Message confinement() {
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

    void close() throws IOException {
        try {
            runners.close();
        } finally {
            cache.close();
        }
    }
}
