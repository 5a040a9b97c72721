package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.checker.compare.Comparison;
import queens.suite.Limits;
import queens.testing.Fixtures;
import queens.testing.Needs;

/**
 * Go, Kotlin, Pascal, C# and PyPy, confined. Kotlin takes seconds to compile, so the tests share one judge, and one
 * program of two files for each language, which does what its input says.
 */
class ToolchainsTest {
    private static final Path PROGRAMS = Fixtures.ROOT.resolve("checker/src/test/resources/languages");
    private static final Map<String, String> TOOLS =
            Map.of("go", "go", "kotlin", "kotlinc", "pascal", "fpc", "csharp", "mcs", "pypy", "pypy3");
    /** The default memory limit, so that each hello program is built once. */
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), Limits.DEFAULT.memoryMib());

    private static final Map<String, Program> BUILT = new HashMap<>();

    private static Judge judge;

    @BeforeAll
    static void open() throws IOException {
        judge = Judging.confined();
    }

    @AfterAll
    static void close() throws IOException {
        if (judge != null) {
            judge.close();
        }
    }

    private static Program program(String language) throws IOException {
        Needs.program(TOOLS.get(language));
        if (!BUILT.containsKey(language)) {
            BUILT.put(language, Judging.built(judge, Submission.of(PROGRAMS.resolve(language))));
        }
        return BUILT.get(language);
    }

    static Stream<String> languages() {
        return TOOLS.keySet().stream().sorted();
    }

    static Stream<Arguments> actions() {
        return Stream.concat(
                languages()
                        .flatMap(language -> Stream.of(
                                Arguments.of(language, "answer", Verdict.AC),
                                Arguments.of(language, "recurse", Verdict.AC),
                                Arguments.of(language, "crash", Verdict.RE),
                                Arguments.of(language, "hoard", Verdict.MLE),
                                Arguments.of(language, "huge", Verdict.MLE))),
                Stream.concat(
                        Stream.of("go", "kotlin", "csharp", "pypy")
                                .map(language -> Arguments.of(language, "thread", Verdict.AC)),
                        Stream.of("go", "pascal", "csharp")
                                .map(language -> Arguments.of(language, "endless", Verdict.MLE))));
    }

    @ParameterizedTest(name = "{0}: {1} is {2}")
    @MethodSource("actions")
    void aRunGetsItsVerdict(String language, String action, Verdict verdict) throws IOException {
        var result = judge.run(program(language), Judging.test(action + "\n", "好"), LIMITS, Comparison.TOKENS);
        assertThat(result.verdict()).as(result.toString()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void twoFilesMakeOneProgram(String language) throws IOException {
        var build = program(language).build();
        assertThat(build.languageId()).isEqualTo(language);
        assertThat(build.sources()).hasSize(2);
        assertThat(build.notes()).isEmpty();
    }

    @ParameterizedTest(name = "{0}: {3}")
    @CsvSource(delimiter = '|', textBlock = """
    go     | mine.go  | package main~func main() { missing() }                | mine.go:2
    go     | mine.go  | package other~func main() {}                          | main package
    kotlin | mine.kt  | fun main() {~missing() }                              | mine.kt:2
    kotlin | mine.kt  | fun solve() {}                                        | main
    pascal | mine.pas | begin~missing end.                                    | mine.pas(2,
    csharp | mine.cs  | class A {~static void Main() { Missing(); } }         | mine.cs(2,
    pypy   | mine.py  | #!/usr/bin/pypy3~print 1                              | mine.py:2
    """)
    void aCompileErrorSaysWhatIsWrong(String language, String file, String lines, String said) throws IOException {
        Needs.program(TOOLS.get(language));
        var build =
                judge.build(Submission.ofText(file, lines.replace('~', '\n'))).build();
        assertThat(build.verdict()).as(build.toString()).isEqualTo(Verdict.CE);
        assertThat(build.languageId()).isEqualTo(language);
        assertThat(build.why().toString()).contains(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    a.kt      | object A { @JvmStatic fun main(args: Array<String>) { println(System.getProperty("ONLINE_JUDGE")) } }
    Main.java | class Main { public static void main(String[] a) { System.out.println(System.getProperty("ONLINE_JUDGE")); } }
    """)
    void aJvmProgramIsToldThatItIsJudgedAndMayStartInAnObject(String file, String source) throws IOException {
        Needs.program("kotlinc");
        assertThat(judge.judge(Submission.ofText(file, source), List.of(Judging.test("", "true")), LIMITS)
                        .verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    void theDoctorHearsHelloFromEach() throws IOException {
        TOOLS.values().forEach(Needs::program);
        assertThat(Doctor.languages(judge))
                .filteredOn(finding ->
                        finding.works() && finding.detail().toString().matches(".*\\d\\.\\d.*"))
                .extracting(finding -> finding.subject().toString())
                .containsAll(List.of("Go", "Kotlin", "Pascal", "C#", "PyPy 3"));
    }
}
