package queens.suite.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.StatementFile;
import queens.suite.parts.TestRecipe;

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
    config.yaml; checker_type: strict                              ; Stock[name=fcmp]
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
    config.yaml; filename: a                    ; through files
    config.yaml; user_extra_files: [c.cc]       ; code added
    config.yaml; checker_type: other            ; checker of type other
    config.yaml; subtasks: [{type: max, cases: [{@1, score: 1}, {@2}]}] ; scoring rule for 1
    init.yml   ; signature_grader: {entry: c.cc} ; grader
    input.name ; a.in                           ; through files
    """)
    void refusesByName(String file, String text, String reason) throws IOException {
        assertThat(open(file, text).refusal().orElseThrow().toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    init.yml   ; test_cases: [{batched: [{@1}], dependencies: [2]}]      ; depends on 2
    init.yml   ; generator: g.cc|test_cases: [{points: 1}]               ; lacks "g.cc"
    init.yml   ; generator: c.cc|test_cases: [{@1, generator_args: [1]}] ; both an input file and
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
}
