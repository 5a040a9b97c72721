package queens.problem.checkers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.JudgeSettings;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.CheckerSpec.Convention;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.testing.Needs;

class ProgramCheckersTest {
    /** Does what the contestant's output says: {@code STATUS}, then any {@code ;PLACE=TEXT}. It aborts if its files are misplaced. */
    private static final String OBEDIENT = """
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        static char text[999];
        static char *line(const char *name) {
            FILE *file = name ? fopen(name, "r") : stdin;
            if (!file || !fgets(text, sizeof text, file)) abort();
            text[strcspn(text, "\\n")] = 0;
            return text;
        }
        int main(int count, char **args) {
            const char *order = count > 1 ? args[count - 1] : "", *output = NULL;
            if (count == 2) output = "user_out";
            for (int i = 0; order[i]; i++) {
                if (order[i] == 'i' && strcmp(line(args[i + 1]), "question")) abort();
                if (order[i] == 'a' && strcmp(line(args[i + 1]), "answer")) abort();
                if (order[i] == 'o') output = args[i + 1];
            }
            int status = atoi(strtok(line(output), ";"));
            for (char *place; (place = strtok(NULL, "="));) {
                char path[99];
                sprintf(path, "%s%s", output ? "" : args[3], *place >= '3' && *place <= '9' ? args[*place - '0'] : place);
                FILE *file = *place == '1' ? stdout : *place == '2' ? stderr : fopen(path, "w");
                fprintf(file, "%s\\n", strtok(NULL, ";"));
            }
            if (status < 0) abort();
            return status;
        }
        """;

    private static Judge judge;
    private static SetterTools tools;

    @BeforeAll
    static void open() throws IOException {
        try {
            judge = Judge.open(JudgeSettings.defaults());
        } catch (JudgeException noSandbox) {
            judge = Judge.open(JudgeSettings.defaults().withSandbox(false));
        }
        tools = new SetterTools(() -> judge);
    }

    @AfterAll
    static void close() throws IOException {
        judge.close();
    }

    private static CheckerSpec spec(
            Convention convention, String name, String source, String argument, Map<String, String> options) {
        return new CheckerSpec.Custom(
                convention,
                new SetterProgram(
                        name,
                        Submission.ofText(name, source).files(),
                        argument.isEmpty() ? List.of() : List.of(argument)),
                options);
    }

    private static Comparison.Outcome compare(CheckerSpec spec, String output) throws IOException {
        var parts = new ProblemParts.Builder();
        parts.checker = spec;
        return Checkers.of(parts.build(), tools)
                .compare("question\n".getBytes(UTF_8), "answer\n".getBytes(UTF_8), output.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        TESTLIB | | 0;2=ok fine | AC | 1 |
        TESTLIB | | 1;2=log;2=wrong answer 3 is odd | WA | 0 | wrong answer 3 is odd
        TESTLIB | | 1;2=wrong answer found;2=points 100 | WA | 0 | wrong answer found points 100
        TESTLIB | | 2 | WA | 0 | the checker rejected the output
        TESTLIB | | 3;2=FAIL better than the jury | JE | 0 | the checker chk.c failed: exited with status 3; FAIL better than the jury
        TESTLIB | | 9 | JE | 0 | the checker chk.c failed: exited with status 9
        TESTLIB | | -1 | JE | 0 | the checker chk.c failed: killed by SIGABRT
        TESTLIB | | 7;2=points 0.25 too long | WA | 0.25 | partly right, for 25% of the points; too long
        TESTLIB | | 7;2=points 40 | WA | 0.4 | partly right, for 40% of the points
        TESTLIB | | 7;2=points 1.0 | AC | 1 |
        TESTLIB | points=8 | 7;2=points 1.0 | WA | 0.125 | partly right, for 12.5%
        TESTLIB | | 7;2=points 101 | JE | 0 | the checker chk.c failed: its score
        TESTLIB | | 7;2=points nan | JE | 0 | the checker chk.c failed: its score
        TESTLIB | | 0;2=partially correct (0) nothing | WA | 0 | nothing
        TESTLIB | | 17;2=partially correct (1) least | WA | 0.01 | partly right, for 1% of the points; least
        TESTLIB | needs_ok=true | 0 | JE | 0 | the checker chk.c failed: Hydro would reject
        TESTLIB | needs_ok=true | 0;2=ok fine | AC | 1 |
        TESTLIB | | 3;2=partially correct (3) little | WA | 0.03 | partly right, for 3% of the points; little
        ICPC | | 42;score.txt=3 | AC | 1 |
        ICPC | points=4 | 42;score.txt=3 | WA | 0.75 | partly right
        ICPC | | 42;score_multiplier.txt=0.5 | WA | 0.5 | partly right
        ICPC | | 43;teammessage.txt=no;judgemessage.txt=not a path | WA | 0 | not a path
        ICPC | | 43;teammessage.txt=no | WA | 0 | no
        ICPC | | 0;judgeerror.txt=lost | JE | 0 | the checker chk.c failed: exited with status 0; lost
        HUSTOJ | | 0 | AC | 1 |
        HUSTOJ | | 5;1=too long | WA | 0 | too long
        HUSTOJ | | -1 | JE | 0 | the checker chk.c failed: killed
        QDUOJ | | 0 | AC | 1 |
        QDUOJ | | 1 | WA | 0 | the checker rejected
        LEMON | points=10 | 0;5=10 | AC | 1 |
        LEMON | points=10 | 0;5=4.9;6=half | WA | 0.4 | partly right, for 40% of the points; half
        LEMON | | 0 | JE | 0 | the checker chk.c failed: its score
        LEMON | | 1;5=100 | JE | 0 | the checker chk.c failed: exited with status 1
        SYZOJ | | 0;1=100 | AC | 1 |
        SYZOJ | | 0;1=30;2=short | WA | 0.3 | partly right, for 30% of the points; short
        SYZOJ | | 1;1=100 | JE | 0 | the checker chk.c failed
        HYDRO_KATTIS | points=10 | 42;score.txt=1 | AC | 1 |
        HYDRO_KATTIS | points=10 | 43;score.txt=1 | WA | 0.1 | partly right
        DMOJ_BRIDGED | | 1;1=odd | WA | 0 | odd
        DMOJ_BRIDGED | feedback=false | 1;1=odd | WA | 0 | the checker rejected
        DMOJ_BRIDGED | | 2 | JE | 0 | the checker chk.c failed
        DMOJ_BRIDGED | type=testlib | 2 | WA | 0 | the checker rejected
        DMOJ_BRIDGED | type=testlib points=10 | 7;2=points 1 | AC | 0.1 | partly right
        DMOJ_BRIDGED | type=testlib points=10 | 7;2=points 11 | JE | 0 | the checker chk.c failed
        DMOJ_BRIDGED | type=coci | 7;2=partial 1/4 | AC | 0.25 | partly right
        DMOJ_BRIDGED | type=coci | 7;2=partial 1/0 | JE | 0 | the checker chk.c failed
        DMOJ_BRIDGED | type=peg | 1;1=1;1=5 | AC | 0.2 | partly right
        """)
    void readsEachConvention(
            Convention convention,
            @Nullable String options,
            String output,
            Verdict verdict,
            double credit,
            @Nullable String why)
            throws IOException {
        Map<String, String> values = options == null
                ? Map.of()
                : Stream.of(options.split(" "))
                        .map(option -> option.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        String order = switch (convention) {
            case ICPC, HYDRO_KATTIS -> "ia";
            case HUSTOJ -> "iao";
            case QDUOJ -> "io";
            case SYZOJ -> "-";
            default -> values.containsValue("peg") ? "aoi" : "ioa";
        };
        Comparison.Outcome outcome = compare(spec(convention, "chk.c", OBEDIENT, order, values), output);
        assertThat(outcome.why().toString()).startsWith(why == null ? "" : why);
        assertThat(outcome.verdict()).isEqualTo(verdict);
        assertThat(outcome.credit()).isEqualTo(credit);
    }

    @Test
    void aMessageIsCutAndSafeToShow() throws IOException {
        String why = compare(
                        spec(Convention.TESTLIB, "chk.c", OBEDIENT, "ioa", Map.of()), "1;2=\u001B[2J" + "x".repeat(900))
                .why()
                .toString();
        assertThat(why).startsWith("\\x1B[2J").endsWith("...").hasSizeLessThan(400);
    }

    @Test
    void anUncaughtExceptionIsNotAWrongAnswer() throws IOException {
        Needs.program("python3");
        Comparison.Outcome outcome = compare(spec(Convention.TESTLIB, "chk.py", "int('x')", "", Map.of()), "1");
        assertThat(outcome.verdict()).isEqualTo(Verdict.JE);
        assertThat(outcome.why().toString()).contains("chk.py", "ValueError");
    }

    @Test
    void aCheckerThatDoesNotBuildIsReportedAtOnce() {
        var parts = new ProblemParts.Builder();
        parts.checker = spec(Convention.ICPC, "broken.c", "int main() {", "", Map.of());
        assertThatThrownBy(() -> Checkers.of(parts.build(), tools))
                .isInstanceOf(JudgeException.class)
                .hasMessageContaining("broken.c");
    }

    @Test
    void aBridgedCheckerGetsItsOwnArguments() throws IOException {
        String source =
                "#include <string.h>\nint main(int n, char **a) { return n != 3 || strcmp(a[1], \"two words\") || strcmp(a[2], \"-o=output\"); }";
        Map<String, String> options = Map.of("args_format_string", "'two words' -o={output_file}");
        assertThat(compare(spec(Convention.DMOJ_BRIDGED, "words.c", source, "", options), ""))
                .isEqualTo(Comparison.Outcome.ACCEPTED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        answer | AC | 1 |
        other | WA | 0 | the checker rejected the output
        part | AC | 0.3 | partly right, for 30% of the points; question 部分
        source | JE | 0 | the checker checker.py failed: exited with status 1; it uses submission_source
        crash | JE | 0 | the checker checker.py failed: exited with status 1; ZeroDivisionError
        """)
    void callsAPythonModuleAsDmojDoes(String output, Verdict verdict, double credit, @Nullable String why)
            throws IOException {
        Needs.program("python3");
        String source = """
        from dmoj.checkers import standard
        from dmoj.result import CheckerResult
        from dmoj.utils.unicode import utf8text
        def check(output, answer, judge_input, point_value, submission_source, lost, **kwargs):
            if output == b'part':
                return CheckerResult(True, point_value - lost, utf8text(judge_input) + '部分')
            if output == b'source':
                return b'goto' in submission_source
            return 1 / 0 if output == b'crash' else standard.check(output, answer)
        """;
        Comparison.Outcome outcome = compare(
                spec(Convention.DMOJ_PYTHON, "checker.py", source, "", Map.of("points", "10", "lost", "7")), output);
        assertThat(outcome.why().toString()).startsWith(why == null ? "" : why);
        assertThat(outcome.verdict()).isEqualTo(verdict);
        assertThat(outcome.credit()).isEqualTo(credit);
    }

    @Test
    void eachTestIsJudgedByItsOwnCheckerAndKeepsItsCredit() throws IOException {
        var parts = new ProblemParts.Builder();
        parts.checkerByTest.put("scored", spec(Convention.TESTLIB, "chk.c", OBEDIENT, "ioa", Map.of()));
        List<TestCase> tests = Stream.of("plain", "scored")
                .map(name -> new TestCase(name, false, Content.of("question"), Content.of("answer")))
                .toList();
        Submission program =
                Submission.ofText("a.c", "#include <stdio.h>\nint main(void) { puts(\"7;2=points 0.5\"); }");
        Judgement judgement = tools.judge()
                .judgeAll(
                        List.of(program),
                        tests,
                        Limits.DEFAULT,
                        Checkers.of(parts.build(), tools),
                        false,
                        progress -> {})
                .get(0);
        assertThat(judgement.results()).extracting(TestResult::credit).containsExactly(0.0, 0.5);
    }
}
