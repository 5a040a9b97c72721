package queens.workbench.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.board.Board;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.suite.TestSet;
import queens.testing.Fixtures;
import queens.workbench.Exam;

/** Each rule with a real program that needs it, and that no earlier rule takes. */
class ExplanationRuleTest {
    private static final String COUNT =
            "int count(int n, int open) { return !open ? 0 : n == 4 ? 2 : n == 5 ? 40 : 12; }\n";

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "OPENS_A_FILE|c|fopen(\"in.txt\", \"r\"); k = 7;|explain.file",
                "CRASHES_FOR_A_MISSING_RETURN_IN_CPP|cpp|if (n == 5) { lacks(n); abort(); }|explain.return-cpp",
                "FAILS_AFTER_THE_RIGHT_OUTPUT|c|printf(\"%d\", k); return 1;|explain.ending",
                "CRASHES_AND_LACKS_A_RETURN|c|if (n == 5) { lacks(n); abort(); }|explain.return",
                "RIGHT_IN_THE_WRONG_FORM|c|printf(\"Enter n: \");|explain.prompt",
                "ALWAYS_THE_SAME_OUTPUT|c|k = 77;|explain.constant",
                "MATCHES_A_KNOWN_MISTAKE|c|k /= 2;|explain.mistake",
                "SOLVES_ANOTHER_PROBLEM|c|k = n == 4 ? 2 : n == 5 ? 10 : 4;|explain.other-problem",
                "LOOPS_FOR_A_MISSING_RETURN|cpp|lacks(0); while (n == 6) sleep(1);|explain.return-cpp",
                "TOO_SLOW_FROM_SOME_SIZE|c|for (volatile int i = n; i == 6;);|explain.slow",
                "FAILS_ONLY_AT_THE_LARGEST_SIZE|c|if (n == 6) k = 777;|explain.largest",
                "FAILS_ONLY_WITH_BLOCKED_CELLS|c|if (!open) k = 777;|explain.blocked",
                "LACKS_A_RETURN_IN_CPP|cpp|lacks(0); if (n == 5) k = 777;|explain.return-cpp"
            })
    void explains(ExplanationRule rule, String language, String slip, String key, @TempDir Path dir)
            throws IOException {
        Fixtures.write(
                dir,
                "1.in",
                Fixtures.OPEN_4,
                "1.ans",
                "2",
                "2.in",
                Fixtures.BLOCKED_4,
                "2.ans",
                "0",
                "3.in",
                Board.open(5).toString(),
                "3.ans",
                "40",
                "4.in",
                Board.open(6).toString(),
                "4.ans",
                "12");
        var program = Submission.ofText(
                "a." + language,
                "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n" + COUNT
                        + "int lacks(int n) { if (n < 9) return 1; }\n"
                        + "int main() { int n, cell, open = 1; scanf(\"%d\", &n); while (scanf(\"%d\", &cell) == 1) open &= cell; int k = count(n, open);\n"
                        + slip + "\nprintf(\"%d\", k); }");
        try (var set = TestSet.open(dir);
                var judge =
                        Judge.open(JudgeSettings.defaults().withSandbox(false).withJobs(1))) {
            var exam = new Exam(set, Problems.of(set, Optional.empty()));
            var time =
                    slip.contains("== 6;") || slip.contains("sleep") ? Duration.ofMillis(200) : Duration.ofSeconds(60);
            var judgement = judge.judge(program, exam.tests(), new Limits(time, 256));
            var explainer = new Explainer(exam);
            assertThat(explainer.explain(judgement).orElseThrow().full())
                    .extracting("key")
                    .isEqualTo(key);
            assertThat(Stream.of(ExplanationRule.values())
                            .filter(any -> any.apply(new Evidence(judgement, explainer, true))
                                    .isPresent()))
                    .first()
                    .isEqualTo(rule);
        }
    }
}
