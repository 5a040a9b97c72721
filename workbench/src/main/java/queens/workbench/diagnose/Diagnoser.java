package queens.workbench.diagnose;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queens.checker.Build;
import queens.checker.BuildVariant;
import queens.checker.Judge;
import queens.checker.Language;
import queens.checker.Program;
import queens.checker.Stall;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.run.Harness;
import queens.checker.run.HelperResult;
import queens.checker.sandbox.Processes;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Lists;
import queens.support.files.Names;
import queens.support.tasks.Memo;
import queens.workbench.explain.Finding;

/** Runs a program again with checks on, confined as before, and says what they find. No verdict depends on it. */
public final class Diagnoser {
    private static final List<String> SANITIZED = List.of("c", "cpp");
    private static final int SLOWDOWN = 4;

    /** Checks can slow a program down by far more than {@link #SLOWDOWN}, which a quick one can afford. */
    private static final int MOST_SLOWDOWN = 30;

    /** A sanitizer reads the program's debugging information before it names a line. */
    private static final Duration TO_REPORT = Duration.ofSeconds(1);

    private static final int MORE_MEMORY_MIB = 512;
    private static final int OUTPUT_BYTES = 16 << 20;

    /** The sandbox lets the stack grow to the memory limit, and the report of an overflow needs memory that is left. */
    private static final String SMALLER_STACK = """
        #if defined __unix__ || defined __APPLE__
        #include <sys/resource.h>
        __attribute__((constructor)) static void queens_limit_stack(void) {
            struct rlimit stack;
            getrlimit(RLIMIT_STACK, &stack);
            if (stack.rlim_cur > 128 << 20) stack.rlim_cur = 128 << 20;
            setrlimit(RLIMIT_STACK, &stack);
        }
        #endif
        """;

    private static final String READS_PAST_AN_ARRAY = "int a[2];\nint main(int n, char **v) { return a[n + 1]; }\n";

    private final Judge judge;
    private final Limits limits;
    private final Memo<String, Boolean> works = new Memo<>();

    public Diagnoser(Judge judge, Limits limits) {
        this.judge = judge;
        this.limits =
                limits.withTime(limits.time().multipliedBy(SLOWDOWN)).withMemory(limits.memoryMib() + MORE_MEMORY_MIB);
    }

    public static boolean usesSanitizers(Build build) {
        return SANITIZED.contains(build.languageId());
    }

    /** Whether a run of this kind can show anything. In a language with no checks to turn on, only an exception does. */
    public boolean isWorthRunning(Build build, TestResult failed) {
        return !build.sources().isEmpty()
                && judge.harness().interactor().isEmpty()
                && switch (failed.verdict()) {
                    case RE, MLE -> true;
                    case TLE -> failed.stall() == Stall.RECURSING;
                    case WA ->
                        build.language().orElseThrow().hasCheckFlags()
                                || !failed.errors().isBlank();
                    default -> false;
                };
    }

    /** Whether the sanitizers are installed for sources with this extension, and catch a fault here. */
    public boolean hasSanitizers(String extension) throws IOException {
        // MinGW has none, and finding that out by a failed build would slow every wrong answer.
        return !Processes.WINDOWS
                && works.get(extension, () -> {
                    Judge plain = judge.with(Harness.NONE);
                    Program probe = plain.build(
                            Submission.ofText("probe" + extension, READS_PAST_AN_ARRAY), BuildVariant.CHECKED);
                    return probe.build().verdict() == Verdict.AC
                            && plain.rerunRemembered(probe, new byte[0], limits, OUTPUT_BYTES)
                                    .errors()
                                    .contains("out of bounds");
                });
    }

    /**
     * What the first of the tests to show anything shows, and the same among the samples if that test is secret. Then the
     * compiler's warnings, unless a run has said more.
     *
     * @param program the sources as they were built
     * @param build its report, with the student's own sources
     * @param crashed whether it crashed without the checks too, which take much more stack
     */
    public List<Finding> diagnose(Submission program, Build build, List<TestCase> tests, boolean crashed)
            throws IOException {
        return diagnose(program, build, tests, crashed, List.of());
    }

    /** The same, where the judged runs on these tests show how long a run with checks can need. */
    public List<Finding> diagnose(
            Submission program, Build build, List<TestCase> tests, boolean crashed, List<TestResult> judged)
            throws IOException {
        boolean sanitized = usesSanitizers(build);
        String extension = "." + build.languageId();
        if (judge.harness().interactor().isPresent() || (sanitized && !hasSanitizers(extension))) {
            return List.of();
        }
        Program checked = sanitized
                ? buildSanitized(program, extension)
                : build.language().orElseThrow().hasCheckFlags()
                        ? judge.build(program, BuildVariant.CHECKED)
                        : judge.build(program, List.of(), limits, Comparison.TOKENS);
        if (checked.build().verdict() != Verdict.AC) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (TestCase test : tests) {
            if (findings.isEmpty() || test.sample()) {
                String errors = run(checked, test, judged).errors();
                Optional<Finding> found = (sanitized
                                ? SanitizerReport.read(errors, build.sources(), test.name())
                                : StackTrace.read(errors, build.sources(), test.name()))
                        .filter(finding ->
                                crashed || !sanitized || !finding.kind().equals(Fault.RECURSION.kind()));
                found.ifPresent(findings::add);
                if (found.isPresent() && test.sample()) {
                    break;
                }
            }
        }
        boolean said = !findings.isEmpty();
        SanitizerReport.warnings(checked.build().log(), build.sources()).stream()
                .filter(warning -> !said
                        || !warning.kind().equals(Fault.SUSPECT.kind())
                        || warning.line() == findings.get(0).line())
                .toList()
                .forEach(findings::add);
        return findings;
    }

    /** Builds a C or C++ source with its checks ahead of time, so that a diagnosis finds it in the cache. */
    public void prepare(FileTree.Entry source) throws IOException {
        Optional<String> extension = judge.languages()
                .of(source.name())
                .map(Language::id)
                .filter(SANITIZED::contains)
                .map(id -> "." + id);
        if (extension.isPresent() && judge.harness().interactor().isEmpty() && hasSanitizers(extension.get())) {
            buildSanitized(new Submission("", List.of(source), false), extension.get());
        }
    }

    private Program buildSanitized(Submission program, String extension) throws IOException {
        return judge.build(with(program, "queens_checks" + extension, SMALLER_STACK), BuildVariant.CHECKED);
    }

    /** The limits are whole seconds, so that they are the same on a regrade, and the run is found again. */
    private HelperResult run(Program program, TestCase test, List<TestResult> judged) throws IOException {
        Optional<TestResult> before = judged.stream()
                .filter(result -> result.test().equals(test.name()))
                .findFirst();
        Duration time = before.map(result ->
                        secondsAbove(result.cpu().multipliedBy(MOST_SLOWDOWN).plus(TO_REPORT)))
                .filter(enough -> enough.compareTo(limits.time()) < 0)
                .orElse(limits.time());
        Duration sleep = secondsAbove(before.map(TestResult::wall).orElse(Duration.ZERO));
        return judge.rerunBriefly(
                program, test.input().withoutEditorMarks(), limits.withTime(time), sleep, OUTPUT_BYTES);
    }

    private static Duration secondsAbove(Duration time) {
        return Duration.ofSeconds(time.toSeconds() + 1);
    }

    static Submission with(Submission program, String name, String code) {
        String beside = Names.folder(program.files().get(0).name()) + name;
        return program.withFiles(
                Lists.concat(program.files(), Submission.ofText(beside, code).files()));
    }
}
