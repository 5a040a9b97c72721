package queens.checker;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;

/** Builds submissions and runs them on tests. Several threads may use one judge, and any of them may close it. */
public final class Judge implements Closeable {
    private final JudgeSettings settings;
    private final Engine engine;

    private Judge(JudgeSettings settings, Engine engine) {
        this.settings = settings;
        this.engine = engine;
    }

    /** Throws a {@link JudgeException} if the settings ask for a sandbox and this machine has none. */
    public static Judge open(JudgeSettings settings) throws IOException {
        Cache cache = new Cache(settings.cache);
        try {
            return new Judge(settings, new Engine(settings, cache));
        } catch (IOException | RuntimeException e) {
            cache.close();
            throw e;
        }
    }

    public boolean isConfined() {
        return settings.confined;
    }

    /** {@link #confinementMessage} in English. */
    public String confinement() {
        return confinementMessage().toString();
    }

    /** Whether and how programs are confined. */
    public Message confinementMessage() {
        return engine.confinement();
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
        return engine.judgeAll(submissions, tests, limits, Comparison.TOKENS, failFast, progress);
    }

    /** Never throws for a fault in the submission, or for a missing compiler: the program's build says so. */
    public Program build(Submission submission) throws IOException {
        return build(submission, List.of(), Limits.DEFAULT);
    }

    /** The same, but if the submission has several programs, the samples among these tests help to pick one. */
    public Program build(Submission submission, List<TestCase> tests, Limits limits) throws IOException {
        return engine.build(submission, tests, limits, Comparison.TOKENS);
    }

    /** Runs a program that has built on one test, while nothing else runs. */
    public TestResult run(Program program, TestCase test, Limits limits) throws IOException {
        return engine.run(program, test, limits, Comparison.TOKENS);
    }

    @Override
    public void close() throws IOException {
        engine.close();
    }

    Engine engine() {
        return engine;
    }
}
