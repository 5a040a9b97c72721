package queens.workbench.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.project.FailedContent;
import queens.problem.catalogue.Problems;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.support.message.Messages;
import queens.testing.Fixtures;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.attempt.Portfolio;
import queens.workbench.grade.attempt.Starter;
import queens.workbench.grade.handin.HandIn;

/** Whatever is thrown while one program is dealt with, its row says so and its neighbour is judged. */
class OneHandInTest {
    private static final String RIGHT = "int puts(const char *); int main(void) { puts(\"2\"); }";
    private static final String CRASHES = "int main(void) { *(volatile int *)0 = 1; }";

    @TempDir
    static Path dir;

    private static Grader grader;
    private static Exam exam;

    @BeforeAll
    static void open() throws IOException {
        grader = new Grader();
        try (var tests = TestSet.open(Fixtures.write(dir.resolve("tests"), "1.in", Fixtures.OPEN_4, "1.ans", "2"))) {
            exam = new Exam(tests, Problems.of(tests, Optional.empty()));
        }
    }

    @AfterAll
    static void close() throws IOException {
        grader.close();
    }

    static Stream<Arguments> mishaps() {
        return Stream.of(
                mishap(
                        "a bug",
                        () -> {
                            throw new NumberFormatException("secret");
                        },
                        "a bug in queens: java.lang.NumberFormatException (OneHandInTest.java:"),
                mishap(
                        "no memory",
                        () -> {
                            throw new OutOfMemoryError();
                        },
                        "queens ran out of memory on it"),
                mishap(
                        "no stack",
                        () -> {
                            throw new StackOverflowError();
                        },
                        "queens ran out of stack on it"));
    }

    private static Arguments mishap(String name, Runnable mishap, String cause) {
        return argumentSet(name, mishap, cause);
    }

    /** The second of two programs fails whenever the class of this name reads its source. */
    private static Assessment failingIn(String step, Runnable mishap, boolean lenient) throws IOException {
        Content source = () -> {
            if (Stream.of(new Throwable().getStackTrace())
                    .anyMatch(frame -> frame.getClassName().endsWith("." + step))) {
                mishap.run();
            }
            return CRASHES.getBytes(UTF_8);
        };
        var unlucky = new Submission(
                "b", List.of(new FileTree.Entry("b.c", CRASHES.length(), source, Optional.empty())), false);
        var options = lenient ? CheckOptions.defaults().withLeniency(BigDecimal.ZERO) : CheckOptions.defaults();
        var rows = Check.run(grader.judge, List.of(Submission.ofText("a.c", RIGHT), unlucky), exam, options, done -> {})
                .assessments();
        assertThat(rows.get(0).judgement().verdict()).isEqualTo(Verdict.AC);
        assertThat(rows.get(0).summary().toString()).doesNotContain("queens");
        return rows.get(1);
    }

    @ParameterizedTest
    @MethodSource("mishaps")
    void buildingOrForgivingLeavesItWithoutAMark(Runnable mishap, String cause) throws IOException {
        for (String step : List.of("SubmissionBuilder", "Forgiver")) {
            var row = failingIn(step, mishap, true);
            assertThat(row.judgement().verdict()).isEqualTo(Verdict.JE);
            assertThat(row.score()).isEmpty();
            assertThat(row.summary().toString()).startsWith(cause).doesNotContain("secret");
        }
    }

    @ParameterizedTest
    @MethodSource("mishaps")
    void explainingOrDiagnosingLeavesItsVerdict(Runnable mishap, String cause) throws IOException {
        for (String step : List.of("Explainer", "SanitizerReport")) {
            var row = failingIn(step, mishap, false);
            assertThat(row.judgement().verdict()).isEqualTo(Verdict.RE);
            assertThat(row.summary().toString()).as(step).contains("the search for the cause failed: " + cause);
        }
    }

    private static List<Judgement> judged(Judge judge, List<TestCase> tests, Comparison comparison, String... sources)
            throws IOException {
        var programs =
                Stream.of(sources).map(code -> Submission.ofText("a.c", code)).toList();
        return judge.judgeAll(programs, tests, exam.limits(), comparison, false, done -> {});
    }

    @ParameterizedTest
    @MethodSource("mishaps")
    void aRunThatQueensFailsOnIsNotRemembered(Runnable mishap, String cause) throws IOException {
        Path cache = dir.resolve("cache");
        Comparison failsOnThree = (input, answer, output) -> {
            if (output[0] == '3') {
                mishap.run();
            }
            return Comparison.Outcome.ACCEPTED;
        };
        var settings =
                JudgeSettings.defaults().withSandbox(grader.judge.isConfined()).withCache(cache);
        String three = RIGHT.replace('2', '3');
        try (var judge = Judge.open(settings)) {
            assertThat(judged(judge, exam.tests(), failsOnThree, three, RIGHT))
                    .extracting(Judgement::verdict)
                    .containsExactly(Verdict.JE, Verdict.AC);
        }
        try (var judge = Judge.open(settings.withMemory(JudgeSettings.Memory.REUSE))) {
            assertThat(judged(judge, exam.tests(), failsOnThree, three)
                            .get(0)
                            .results()
                            .get(0)
                            .why()
                            .toString())
                    .startsWith(cause);
            assertThat(cache.resolve("results")).doesNotExist();
        }
        assertThat(cache.resolve("work")).isEmptyDirectory();
    }

    @Test
    void oneThatLacksMemoryBesideOthersIsJudgedAgainAlone() throws IOException {
        var crowded = new AtomicBoolean(true);
        Comparison failsOnce = (input, answer, output) -> {
            if (crowded.getAndSet(false)) {
                throw new OutOfMemoryError();
            }
            return Comparison.Outcome.ACCEPTED;
        };
        try (var judge = Judge.open(
                JudgeSettings.defaults().withSandbox(grader.judge.isConfined()).withJobs(2))) {
            assertThat(judged(judge, exam.tests(), failsOnce, RIGHT, RIGHT))
                    .extracting(Judgement::verdict)
                    .containsExactly(Verdict.AC, Verdict.AC);
        }
    }

    @Test
    void aTestThatCannotBeReadStillEndsTheRun() {
        Content gone = () -> {
            throw new IOException("gone");
        };
        assertThatThrownBy(() ->
                        judged(grader.judge, List.of(new TestCase("1", false, gone, gone)), Comparison.TOKENS, RIGHT))
                .hasMessage("gone");
    }

    @Test
    void anArchiveThatQueensFailedOnHoldsTheMarkUntilTheTeacherPicksAFile() throws IOException {
        var files = List.of(
                Submission.ofText("amy/a.c", RIGHT).files().get(0),
                FailedContent.entry("amy/b.7z", Messages.text("no room")));
        var handIns =
                List.of(new HandIn("amy", "amy", Optional.empty(), List.of(), Optional.empty(), files, List.of()));
        var portfolio = Portfolio.of(handIns, grader.judge, Starter.read(List.of(), grader.judge.languages()), 1);
        var attempts = List.of(
                portfolio.programs().get(0).submission(),
                portfolio.named("a.c").get(0).submission());
        assertThat(grader.check(attempts, exam).assessments())
                .extracting(row -> row.judgement().verdict())
                .containsExactly(Verdict.JE, Verdict.AC);
    }
}
