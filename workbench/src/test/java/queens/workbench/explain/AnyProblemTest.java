package queens.workbench.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.testing.Fixtures;
import queens.workbench.Exam;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;

/** Explanations for a problem that has no boards. The program prints each test's input, so a case chooses its outputs. */
class AnyProblemTest {
    private static final String ECHO =
            "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); return 0; }";
    private static Judge judge;

    @BeforeAll
    static void open() throws IOException {
        judge = Judge.open(JudgeSettings.defaults().withSandbox(false));
    }

    @AfterAll
    static void close() throws IOException {
        judge.close();
    }

    /** Tests are separated by slashes, and MANY stands for a thousand tokens. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "a prompt|a b/c|Enter n: a b/Enter n: c|explain.any.prompt",
                "a Chinese prompt with no space|3/4|请输入：3/请输入：4|explain.any.prompt",
                "a label|3/4|sum=3/sum=4|explain.any.extra-before",
                "output before many tokens|MANY 1/MANY 2|debug MANY MANY 1/debug MANY 2|explain.any.extra-before",
                "output after many tokens|MANY 1/MANY 2|MANY 1 done/MANY 2 done|explain.any.extra-after",
                "output on both sides|3 4/5|it is 3 4 now/it is 5 now|explain.any.extra-around",
                "extra output and a fault deep inside|MANY 1 MANY/2|x MANY 7 MANY/x 2|",
                "nothing|a/b|/|explain.any.nothing",
                "nothing on one test|a/b|a/|explain.any.nothing-sometimes",
                "a constant|YES/NO|YES/YES|explain.constant",
                "long outputs that differ only inside|a/b|MANY 1 MANY/MANY 2 MANY|",
                "a wrapped answer|5/3000000000|5/-1294967296|explain.overflow-wrapped",
                "an unsigned wrap deep inside|5/MANY 5000000000 7|5/MANY 705032704 7|explain.overflow-wrapped",
                "a negative remainder|5/900000000/800000000|5/-123456789/4567|explain.overflow-negative",
                "minus one for impossible|5/3000000000|5/-1|",
                "the wrong sign|5/3000000000|5/-3000000000|",
                "a remainder after a subtraction|5/900000000|5/-100000007|",
                "small answers are wrong too|5/3000000000|6/-1294967296|",
                "just wrong|a b/c|a c/d|"
            })
    void explains(String name, String answers, String outputs, String key, @TempDir Path dir) throws IOException {
        String[] right = answers.replace("MANY", "9 8 ".repeat(500)).split("/", -1);
        String[] printed = outputs.replace("MANY", "9 8 ".repeat(500)).split("/", -1);
        for (int i = 0; i < right.length; i++) {
            Fixtures.write(dir, i + ".in", printed[i] + "\n", i + ".ans", right[i] + "\n");
        }
        try (var set = TestSet.open(dir)) {
            var exam = new Exam(set, Problems.CUSTOM);
            var assessment = Check.run(
                            judge,
                            List.of(Submission.ofText("echo.c", ECHO)),
                            exam,
                            CheckOptions.defaults().withLimits(new Limits(Duration.ofSeconds(5), 256)),
                            done -> {})
                    .assessments()
                    .get(0);
            assertThat(assessment.judgement().verdict()).isEqualTo(Verdict.WA);
            assertThat(assessment.explanation().stream())
                    .extracting("full.key")
                    .isEqualTo(Stream.ofNullable(key).toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"3000000000,-123456789", "4294967298,2"})
    void anotherAnswerIsNotTakenForAnOverflow(String answer, String output) {
        assertThat(Overflow.in(answer.getBytes(StandardCharsets.UTF_8), output.getBytes(StandardCharsets.UTF_8), false))
                .isPresent();
        assertThat(Overflow.in(answer.getBytes(StandardCharsets.UTF_8), output.getBytes(StandardCharsets.UTF_8), true))
                .isEmpty();
    }
}
