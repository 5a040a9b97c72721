package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Builds submissions and runs them on tests. Several threads may use one judge, and any of them may close it. */
public final class Judge implements Closeable {
    private static final int ERRORS_SHOWN = 1000;

    private final JudgeSettings settings;
    private final Cache cache;
    private final Runners runners;
    private final List<Path> secrets;
    private final Path emptyFolder;
    private final Memo<Language, Workshop> workshops = new Memo<>();
    private final Memo<List<Object>, Optional<String>> faults = new Memo<>();

    private interface Builder {
        Program build() throws IOException;
    }

    private Judge(JudgeSettings settings, Cache cache) throws IOException {
        this.settings = settings;
        this.cache = cache;
        this.secrets = settings.confined
                ? Stream.concat(settings.secrets.stream().map(Access::real), Stream.of(cache.root()))
                        .toList()
                : List.of();
        Access.system().requireHidden(secrets);
        this.emptyFolder = cache.newScratch();
        this.runners = new Runners(cache, settings.confined);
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

    /** Whether and how programs are confined, in words. */
    public String confinement() {
        return runners.description();
    }

    public Message confinementMessage() {
        return Messages.text(confinement());
    }

    public Languages languages() {
        return settings.languages;
    }

    /** Judges one submission on every test. */
    public Judgement judge(Submission submission, List<TestCase> tests, Limits limits) throws IOException {
        return judgeAll(List.of(submission), tests, limits, false, fraction -> {})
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
            boolean failFast,
            DoubleConsumer progress)
            throws IOException {
        if (tests.isEmpty()) {
            throw new RequestException("there are no tests");
        }
        return new Batch(this, submissions, tests, limits, failFast, progress).run(settings.jobs);
    }

    /** Never throws for a fault in the submission, or for a missing compiler: the program's build says so. */
    public Program build(Submission submission) throws IOException {
        return build(submission, List.of(), Limits.DEFAULT);
    }

    /** The same, but if the submission has several programs, the samples among these tests help to pick one. */
    public Program build(Submission submission, List<TestCase> tests, Limits limits) throws IOException {
        return contained(Optional.empty(), () -> {
            Submission named = ReadyProgram.withLanguageFromFirstLine(submission, settings.languages);
            Optional<Program> ready = ReadyProgram.of(named, settings.languages, cache, secrets);
            return ready.isPresent()
                    ? ready.get()
                    : new Selection(this, tests, limits)
                            .among(new Project(named, settings.languages), settings.preferredWords);
        });
    }

    /** Builds one program in the first of these ways that works. */
    Program buildAny(List<SourceSet> ways) throws IOException {
        Language language = ways.get(0).language();
        return contained(Optional.of(language), () -> {
            Program program = new Compilation(workshop(language), cache).build(ways, true);
            Optional<String> fault =
                    program.build().verdict() == Verdict.CE ? fault(language, Limits.DEFAULT) : Optional.empty();
            if (fault.isPresent()) {
                throw new JudgeException(fault.get());
            }
            return program;
        });
    }

    /** Whatever one hand-in provokes becomes its own verdict, so that the rest of its class is still judged. */
    private Program contained(Optional<Language> language, Builder builder) throws IOException {
        Program program = orRefusal(language, builder);
        runners.requireOpen();
        return program;
    }

    private static Program orRefusal(Optional<Language> language, Builder builder) throws IOException {
        try {
            return builder.build();
        } catch (InterruptedIOException e) {
            throw e;
        } catch (RequestException e) {
            return new Program(Build.refused(Verdict.CE, language, RequestException.describe(e)), null);
        } catch (IOException e) {
            return new Program(Build.refused(Verdict.JE, language, RequestException.describe(e)), null);
        } catch (BoundedText.Exhausted e) {
            return new Program(Build.refused(Verdict.JE, language, String.valueOf(e.getMessage())), null);
        } catch (RuntimeException | StackOverflowError e) {
            return new Program(Build.refused(Verdict.JE, language, "a bug in queens: " + e), null);
        }
    }

    /** Runs a program that has built on one test, while nothing else runs. */
    public TestResult run(Program program, TestCase test, Limits limits) throws IOException {
        return run(program, test, limits, false);
    }

    @Override
    public void close() throws IOException {
        try {
            runners.close();
        } finally {
            cache.close();
        }
    }

    TestResult run(Program program, TestCase test, Limits limits, boolean besideOthers) throws IOException {
        Program.Launch launch = program.launch();
        byte[] answer = test.answer().withoutEditorMarks();
        Bounds bounds = Bounds.of(limits, launch.language(), answer.length);
        Execution run = execute(launch, limits, bounds, test.input().withoutEditorMarks(), besideOthers);
        Ruling ruling = Ruling.of(run, bounds, launch.signs(), answer);
        if (ruling.verdict() == Verdict.RE) {
            ruling = faultBehindCrash(launch, limits)
                    .map(fault -> new Ruling(Verdict.JE, fault))
                    .orElse(ruling);
        }
        String errors = run.errors().isEmpty()
                ? ""
                : Excerpt.block(Staging.translate(run.errors(), launch.folder(), launch.ownNames()), ERRORS_SHOWN);
        OptionalLong memory = run.peakBytes().isPresent()
                ? OptionalLong.of(run.peakBytes().getAsLong() / 1024)
                : OptionalLong.empty();
        Output expected = Output.of(answer);
        return new TestResult(
                test.name(),
                ruling.verdict(),
                ruling.reason(),
                run.cpu(),
                run.wall(),
                memory,
                expected,
                ruling.verdict() == Verdict.AC ? expected : Output.of(run.output()),
                errors);
    }

    private Optional<String> faultBehindCrash(Program.Launch launch, Limits limits) throws InterruptedIOException {
        try {
            Cache.requireIntact(launch.cached());
            return fault(launch.language(), limits);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            return Optional.of(RequestException.describe(e));
        }
    }

    Workshop workshop(Language language) throws IOException {
        return workshops.get(language, () -> {
            Toolchain toolchain = Toolchain.find(language, cache);
            toolchain.access().requireHidden(secrets);
            return new Workshop(toolchain, cache, runners, settings.confined);
        });
    }

    /**
     * The control experiment: builds the language's own hello program afresh and runs it. If that fails too, the
     * toolchain is broken and the contestant is not to blame. Nothing that a program prints can fake this.
     */
    Optional<String> fault(Language language, Limits limits) throws IOException {
        if (language.text("hello").isEmpty()) {
            return Optional.empty();
        }
        return faults.get(List.of(language, limits.memoryMib()), () -> {
            Submission hello =
                    Submission.ofText("hello" + language.words("extensions").get(0), language.text("hello"));
            Source source = new Source(hello.files().get(0), language, language.text("hello"));
            Program program = new Compilation(workshop(language), cache).build(List.of(SourceSet.of(source)), false);
            String broken = language.name() + " does not work here, even for a program that only says hello: ";
            if (program.build().verdict() != Verdict.AC) {
                return Optional.of(broken + program.build().message());
            }
            Limits patient = new Limits(Duration.ofSeconds(10), limits.memoryMib());
            Bounds bounds = Bounds.of(patient, language, 0);
            Execution run = execute(program.launch(), patient, bounds, new byte[0], false);
            Ruling ruling = Ruling.of(run, bounds, program.launch().signs(), "hello".getBytes(UTF_8));
            return ruling.verdict() == Verdict.AC
                    ? Optional.empty()
                    : Optional.of(broken + Excerpt.line(ruling.reason() + " " + run.errors(), 300));
        });
    }

    /**
     * A busy neighbour can make a run take up to about twice as long. So beside others a program gets twice its
     * time, and is run again alone if it ended past the limit but within that, or ran out of wall-clock time.
     */
    private Execution execute(Program.Launch launch, Limits limits, Bounds bounds, byte[] input, boolean besideOthers)
            throws IOException {
        Function<Bounds, Job> job = given -> new Job(
                launch.command().apply(limits), emptyFolder, false, launch.environment(), launch.access(), given);
        if (besideOthers) {
            Execution run = runners.run(job.apply(bounds.withCpu(bounds.cpu().multipliedBy(2))), input);
            boolean borderline = run.stop() == Execution.Stop.WALL
                    || (run.stop() != Execution.Stop.CPU && run.cpu().compareTo(bounds.cpu()) > 0);
            if (!borderline) {
                return run;
            }
        }
        return runners.runAlone(job.apply(bounds), input);
    }
}
