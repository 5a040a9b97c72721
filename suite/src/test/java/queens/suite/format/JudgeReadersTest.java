package queens.suite.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.StatementFile;
import queens.suite.parts.TestRecipe;
import queens.testing.Fixtures;

class JudgeReadersTest {
    @TempDir
    Path dir;

    private TestSet open(String file, String text) throws IOException {
        String cases = text.replaceAll(
                "@(\\d)", file.equals("init.yml") ? "in: $1.in, out: $1.ans" : "input: $1.in, output: $1.ans");
        return Opened.set(dir, file, cases, "1*", "2*", "3*", "c.cc", "", "c.py", "", "testlib.h", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    config.yaml; subtasks: [{score: 30, cases: [{@1}]}, {type: sum, if: [1, 9], cases: [{@2}, {@3, score: 50}]}] ; 1 30 MIN 1, 2 70 SUM 20/50 [1]
    config.yaml; subtasks: [{cases: [{@1}]}, {type: max, cases: [{@2}]}, {id: 7, cases: [{@3}]}] ; 1 33 MIN 1, 2 33 MAX 1, 7 34 MIN 1
    config.yaml; cases: [{@1}, {@2}, {@3}]                              ; ''
    config.yaml; cases: [{@1, score: 40}, {@2}]                         ; 1 100 SUM 40/60
    config.yaml; cases: [{@1, score: 40}, {@2}] # queens problem=n-queens max_n=8 ; ''
    init.yml   ; test_cases: [{points: 4, batched: [{@1}, {@2}]}, {points: 6, batched: [{@3}], dependencies: [1]}] ; 1 4 MIN 2, 2 6 MIN 1 [1]
    init.yml   ; points: 5|test_cases: [{@1, points: 0}, {@2}, {@3, points: 2}] ; case-1 0 SUM 1, cases-2-3 7 SUM 5/2 [case-1]
    init.yml   ; pretest_test_cases: [{@1, points: 9}]|test_cases: [{@2}]       ; case-1 0 SUM 1, case-2 1 SUM 1 [case-1]
    init.yml   ; test_cases: [{@1, points: 0}, {@2}] # queens problem=n-queens max_n=8 ; ''
    init.yml   ; test_cases: {case_points: [1, 2, 3]}                   ; cases-1-3 6 SUM 1/2/3
    init.yml   ; test_cases: {input_format: '(?P<batch>)(?P<case>.)\\.in', output_format: '(?P<case>.)\\.ans', case_points: [5]} ; cases-1-3 7 SUM 5/1/1
    config.yml ; subtasks: [{score: 10, cases: [{@1}]}, {score: 90, cases: [{@2}]}] ; 1 10 MIN 1, 2 90 MIN 1
    config.yaml; subtasks: [{id: 3, cases: [{@1}]}, {id: 2, cases: [{@2}]}, {id: 1, cases: [{@3}]}] ; 1 33 MIN 1, 2 33 MIN 1, 3 34 MIN 1
    init.yml   ; test_cases: [{batched: [{@1, points: 4}, {@2, points: 4}]}, {batched: [{@3}]}] ; 1 4 MIN 2, 2 1 MIN 1
    config.yml ; 1.in: {score: 20}|2.in: {score: 30}                    ; 0 100 SUM 20/30/50
    config.yml ; 1.in: {score: 40, subtaskId: 1} # queens subtask=1 rule=max ; 0 60 SUM 30/30, 1 40 MAX 1
    config.yml ; 1.in: {score: 40, subtaskId: 1}|2.in: {score: 60, subtaskId: 2}|3.in: {score: 60, subtaskId: 2} ; 1 40 MIN 1, 2 60 MIN 2
    """)
    void readsSubtasks(String file, String text, String expected) throws IOException {
        assertThat(Opened.subtasks(open(file, text).parts())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    config.yaml; checker_type: testlib|checker: c.cc               ; TESTLIB c.cc testlib.h
    config.yaml; checker_type: syzoj|checker: {file: c.py, lang: py} ; SYZOJ c.py
    config.yaml; checker_type: lemon|checker: c.py|cases: [{@1}, {@2}] ; LEMON c.py of 50
    config.yaml; checker_type: testlib|checker: rcmp6              ; Stock[name=rcmp6]
    config.yaml; checker_type: strict                              ; Lines[slack=NONE, paddedInEitherEncoding=false]
    config.yaml; time: 1s                                          ; Lines[slack=HYDRO, paddedInEitherEncoding=false]
    config.yml ; 1.in: {score: 20}                                 ; Lines[slack=LINE_ENDS, paddedInEitherEncoding=false]
    init.yml   ; points: 1                                         ; Dmoj[name=standard, options={}]
    init.yml   ; checker: {name: a, args: {b: [1, x, {c: true}]}}  ; Dmoj[name=a, options={b=[1, "x", {"c": true}]}]
    check.cpp  ; registerTestlibCmd                                ; TESTLIB check.cpp testlib.h
    init.yml   ; checker: {name: floats, args: {precision: 2}}     ; Dmoj[name=floats, options={precision=2}]
    init.yml   ; test_cases: [{@1, points: 7, checker: c.py}]      ; DMOJ_PYTHON c.py of 7
    init.yml   ; checker: {name: bridged, args: {files: [c.cc], type: testlib}} ; DMOJ_BRIDGED c.cc testlib.h of 1
    checker.cpp; ''                                                ; TESTLIB checker.cpp testlib.h
    spj.py     ; ''                                                ; HUSTOJ spj.py
    """)
    void readsTheChecker(String file, String text, String expected) throws IOException {
        var set = open(file, text);
        assertThat(Opened.checker(set.parts().checker())).isEqualTo(expected);
        assertThat(set.refusal()).isEmpty();
        assertThat(set.specialJudging()).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    config.yaml; user_extra_files: [1.in]       ; file 1.in beside
    config.yaml; type: communication            ; type communication
    config.yaml; checker_type: other            ; checker of type other
    config.yaml; subtasks: [{type: max, cases: [{@1, score: 1}, {@2}]}] ; scoring rule for 1
    init.yml   ; custom_judge: c.py             ; custom_judge
    init.yml   ; symlinks: {a: b}               ; setting symlinks
    init.yml   ; points+: 1 + 1                 ; setting points+
    init.yml   ; test_cases: [{batched: [{@1, points: 2}, {@2}]}] ; scoring rule for batched
    interactor ; ELF                            ; without its source
    """)
    void refusesByName(String file, String text, String reason) throws IOException {
        assertThat(open(file, text).refusal().orElseThrow().toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    init.yml   ; test_cases: [{batched: [{@1}], dependencies: [2]}]      ; depends on 2
    init.yml   ; generator: g.cc|test_cases: [{points: 1}]               ; lacks "g.cc"
    init.yml   ; generator: c.cc|test_cases: [{@1, generator_args: [1]}] ; both an input file and
    init.yml   ; checker: {name: a, args: {b: &x [*x]}}                  ; once its aliases
    config.yaml; time_limit_rate: {py: -1}                               ; rate must be above 0
    config.yaml; type: interactive|interactor: i.cc                      ; lacks "i.cc"
    config.yaml; cases: [{@1, score: -5}]                                ; points of 0 or more
    """)
    void aMistakeIsNamed(String file, String text, String reason) {
        assertThatThrownBy(() -> open(file, text)).hasMessageContaining(reason);
    }

    @Test
    void hydroNeedsNoConfigAndFindsSubtasksInNames() throws IOException {
        var set = Opened.set(
                dir,
                "p/problem.yaml",
                "title: 求和",
                "p/problem_zh.md",
                "",
                "p/std/a.cc",
                "",
                "p/testdata/1-1*",
                "p/testdata/1-2*",
                "p/testdata/2-1*");
        var parts = set.parts();
        assertThat(Opened.subtasks(parts)).isEqualTo("1 50 MIN 2, 2 50 MIN 1");
        assertThat(parts.title()).isEqualTo("求和");
        assertThat(parts.statements()).extracting(StatementFile::language).containsExactly("zh");
        assertThat(set.submissions()).containsOnlyKeys("accepted/a.cc");
    }

    @Test
    void aDmojGeneratorBecomesARecipe() throws IOException {
        var set = open(
                "init.yml",
                "generator: {source: c.cc, flags: [-DN=3]}|test_cases: [{generator_args: [5, x]}, {in: 2.in}, {@3}]");
        var recipes = set.parts().recipes();
        assertThat(recipes.values())
                .extracting(recipe -> Opened.program(recipe.generator().orElseThrow()), TestRecipe::keepsInput)
                .containsExactly(tuple("c.cc testlib.h 5 x", false), tuple("c.cc testlib.h", true));
        assertThat(recipes.values()
                        .iterator()
                        .next()
                        .generator()
                        .orElseThrow()
                        .files()
                        .get(0)
                        .content()
                        .text())
                .startsWith("#define N 3\n");
        assertThatThrownBy(() -> set.tests().get(0).input().read()).hasMessageContaining("test 1 have not been made");
    }

    @Test
    void fpsHasACheckerMarksAndSolutions() throws IOException {
        String tests = Stream.of("a.1[20]", "a.2[30]", "b")
                .map(name -> "<test_input name='" + name + "'>1</test_input><test_output>2</test_output>")
                .collect(Collectors.joining());
        var set = Opened.set(
                dir,
                "p.xml",
                "<fps><item><description>Add.</description><input>Two.</input><spj language='C'>x</spj><solution language='Java'>y</solution>"
                        + tests + "</item></fps>");
        var parts = set.parts();
        assertThat(Opened.checker(parts.checker())).isEqualTo("HUSTOJ spj.c");
        assertThat(Opened.subtasks(parts)).isEqualTo("a 50 MIN 2, b 10 MIN 1");
        assertThat(parts.statements().get(0).content().text()).containsSubsequence("Add.", "<h2>Input</h2>", "Two.");
        assertThat(set.submissions()).containsOnlyKeys("accepted/solution1/Main.java");
    }

    @Test
    void fpsWithoutTestsIsJudgedOnItsSample() throws IOException {
        var set = Opened.set(
                dir, "p.xml", "<fps><item><sample_input>1</sample_input><sample_output>2</sample_output></item></fps>");
        assertThat(set.tests()).extracting(TestCase::sample).containsExactly(true);
        assertThat(set.notes()).singleElement().asString().contains("only its samples");
    }

    @Test
    void qduojsCheckerNeedsNoAnswers() throws IOException {
        var parts = Opened.parts(dir, "1/testcase/1.in", "1", "1/testcase/2.in", "2", "1/problem.json", """
    {"spj": {"language": "C++", "code": "x"}, "rule_type": "OI",
     "test_case_score": [{"score": 10, "input_name": "1.in"}, {"score": 90, "input_name": "2.in"}]}""");
        assertThat(Opened.checker(parts.checker())).isEqualTo("QDUOJ spj.cpp");
        assertThat(Opened.subtasks(parts)).isEqualTo("1 100 SUM 10/90");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    config.yaml   ; type: interactive|interactor: c.cc        ; HYDRO c.cc testlib.h
    config.yaml   ; filename: sum                             ; sum.in sum.out
    config.yaml   ; user_extra_files: [c.cc]                  ; [] c.cc
    init.yml      ; interactive: {files: c.py, lang: PY3}     ; DMOJ c.py
    init.yml      ; file_io: {input: a.inp, output: a.out}    ; a.inp a.out
    input.name    ; sum.txt|                                  ; sum.txt
    interactor.cpp; x                                         ; HYDRO interactor.cpp testlib.h
    checker.cpp   ; registerInteraction                       ; HYDRO checker.cpp testlib.h
    interactive_lib.cpp; x                                    ; [.cpp] interactive_lib.cpp testlib.h
    append.py     ; main()                                    ; [.py] _main() []
    """)
    void readsWhatSurroundsASubmission(String file, String text, String expected) throws IOException {
        var set = open(file, text);
        assertThat(Opened.harness(set.parts())).isEqualTo(expected);
        assertThat(set.refusal()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    config.yaml; detail: false|langs: [cc]|time_limit_rate: {py.py2: 3, java: 2} ; langs (config.yaml), time_limit_rate.py.py2 (config.yaml), c.cc
    init.yml   ; output_prefix_length: 5|wall_time_factor: 9|test_cases: [{@1, odd: 1}] ; wall_time_factor (init.yml), test_cases.odd (init.yml), 2.ans
    config.yml ; 1.in: {isPretest: true}|9.in: {timeLimit: 1000} ; 9.in (config.yml), c.cc
    """)
    void namesWhatItDoesNotUse(String file, String text, String expected) throws IOException {
        assertThat(open(file, text).notes()).singleElement().asString().contains("package: " + expected);
    }

    @Test
    void hydroGivesLanguagesTheirRates() throws IOException {
        var limits = open(
                        "config.yaml",
                        "time_limit_rate: {py.py3: 3, cc.cc14: 1, cc.cc17: 2, go: 0}|memory_limit_rate: {java: 1.5}")
                .limits();
        assertThat(limits.timeRates()).isEqualTo(Map.of(".py", 3.0, ".cc", 2.0));
        assertThat(limits.memoryRates()).isEqualTo(Map.of(".java", 1.5));
    }

    @Test
    void hydroReadsVijossList() throws IOException {
        Fixtures.write(dir, "Config.txt", "", "config.ini", "2\r\na.in|a.out|2|10|65536\r\nb.in|b.out|2|90|65536\r\n");
        var set = Opened.set(dir, "Input/a.in", "1", "Output/a.out", "1", "b.in", "2", "b.out", "2");
        assertThat(Opened.subtasks(set.parts())).isEqualTo("1 10 MIN 1, 2 90 MIN 1");
        assertThat(set.limits()).hasToString("2 s, 64 MiB");
        Fixtures.write(dir, "config.ini", "2\na.in|a.out|2|10\n");
        assertThatThrownBy(() -> TestSet.open(dir)).hasMessageContaining("on line 3");
    }

    @Test
    void dmojEndsItsLinesUnlessTheDataIsBinary() throws IOException {
        Opened.write(dir, "a", "x\ry\r\nz", "b", "");
        var set = open(
                "init.yml",
                "output_limit_length: 50|test_cases: [{in: a, out: b}, {in: a, out: b, binary_data: true}]");
        assertThat(set.tests().get(0).input().read())
                .asString(UTF_8)
                .endsWith("y\nz\n")
                .doesNotContain("\r");
        assertThat(set.tests().get(0).answer().read()).isEmpty();
        assertThat(set.tests().get(1).input().read()).asString(UTF_8).endsWith("z");
        assertThat(set.limits().outputBytes()).hasValue(50);
    }

    @Test
    void hustojJudgesTheSampleAndPairsTestsByName() throws IOException {
        var set = Opened.set(dir, "p.xml", """
    <fps><item><sample_input>1</sample_input><sample_output>2</sample_output><odd>x</odd><source>y</source>
    <test_input name="a">3</test_input><test_input name="b">5</test_input><test_output name="b">6</test_output><test_output name="a">4</test_output>
    <prepend language="C">int n;</prepend><append language="C">int main;</append></item></fps>""");
        Map<String, String> answers = new TreeMap<>();
        for (TestCase test : set.tests()) {
            answers.put(test.name(), test.answer().text());
        }
        assertThat(answers).hasToString("{a=4, b=6, sample=2}");
        assertThat(set.parts().checker()).isEqualTo(CheckerSpec.LINES);
        assertThat(Opened.harness(set.parts())).isEqualTo("[.c] int n;_int main; []");
        assertThat(set.notes()).singleElement().asString().endsWith("package: <odd>");
    }

    @Test
    void qduojHasFilesAndTemplates() throws IOException {
        var set = Opened.set(dir, "1/testcase/1.in", "1", "1/testcase/1.out", "2", "1/problem.json", """
    {"display_id": "A", "io_mode": {"io_mode": "File IO", "input": "i.txt", "output": "o.txt"},
     "template": {"Python3": {"prepend": "a", "template": "b", "append": "c"}}}""");
        assertThat(Opened.harness(set.parts())).isEqualTo("i.txt o.txt [.py] a_c []");
        assertThat(set.parts().checker()).hasToString("Lines[slack=OUTPUT_END, paddedInEitherEncoding=false]");
        assertThat(set.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Test01/SUM.INP, Test01/SUM.OUT, Test02/sum.inp", "tests/01, tests/01.a, tests/02"})
    void themisAndPolygonNeedNoDescription(String input, String answer, String lone) throws IOException {
        var set = Opened.set(dir, input, "1", answer, "2", "notes/2024", "");
        assertThat(set.tests()).hasSize(1);
        assertThat(set.tests().get(0).answer().text()).isEqualTo("2");
        assertThatThrownBy(() -> Opened.set(dir, lone, "3")).hasMessageContaining(lone + " has no answer");
    }
}
