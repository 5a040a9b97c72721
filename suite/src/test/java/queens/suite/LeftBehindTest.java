package queens.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

class LeftBehindTest {
    @TempDir
    Path dir;

    private static List<String> left(Path path) throws IOException {
        try (var set = TestSet.open(path)) {
            return LeftBehind.in(set, set.submissions().values()).stream()
                    .map(warning -> warning.toString().replace("not carried over from " + path + ": ", ""))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            config.yaml ; subtasks: [{score: 9, cases: [{input: 1.in, output: 1.ans}]}] ; '' ; the subtasks and scores (subtasks in config.yaml)
            config.yaml ; cases: [{input: 1.in, output: 1.ans, score: 5}]   ; '' ; the subtasks and scores (score in config.yaml)
            config.yaml ; type: default|checker: c.cc                       ; '' ; the checker or interactor (checker in config.yaml)
            config.yaml ; time: 1s|validator: v.cc                          ; '' ; the input validator (validator in config.yaml)
            config.yml  ; 1.in: {timeLimit: 500, score: 9, subtaskId: 1}    ; '' ; the subtasks and scores (score in config.yml, subtaskId in config.yml)
            init.yml    ; test_cases: [{points: 5, batched: [{in: 1.in, out: 1.ans}]}] ; '' ; the subtasks and scores (points in init.yml, batched in init.yml)
            init.yml    ; interactive: {files: 1.in}                       ; '' ; the checker or interactor (interactive in init.yml)
            problem.json; {"time_limit": 9, "spj": null, "tags": [], "description": {"value": "x"}} ; testcase/ ; the statement (description in problem.json)
            problem.json; {"test_case_score": [{"score": 9}]}               ; testcase/ ; the subtasks and scores (test_case_score in problem.json)
            problem.yaml; type: scoring|limits: {memory: 64}                ; data/secret/ ; the subtasks and scores (type in problem.yaml)
            problem.yaml; author: me|limits: {output: 4}                    ; data/secret/ ; other files and settings (author in problem.yaml, output in problem.yaml)
            domjudge-problem.ini ; timelimit=2|special_compare=c            ; data/secret/ ; the checker or interactor (special_compare in domjudge-problem.ini)
            spj.cc      ; ''                                                ; '' ; the checker or interactor (spj.cc)
            config.yaml ; [not yaml                                         ; t/ ; other files and settings (config.yaml)
            """)
    void namesWhatEachFormatHoldsBesidesTests(String file, String text, String tests, String expected)
            throws IOException {
        Fixtures.write(dir, file, text.replace('|', '\n'), tests + "1.in", "1", tests + "1.ans", "1");
        assertThat(left(dir)).containsExactly(expected);
    }

    @Test
    void namesEveryFileOfAnIcpcPackage() throws IOException {
        for (String name : List.of(
                "problem.yaml",
                "data/secret/1.in",
                "data/secret/1.ans",
                "data/secret/testdata.yaml",
                "problem_statement/a.tex",
                "output_validators/a.cc",
                "input_validators/a.cc",
                "submissions/accepted/a.c",
                "gen.py")) {
            Fixtures.write(dir, "checkers/" + name, "");
        }
        assertThat(left(dir))
                .containsExactly(
                        "the checker or interactor (checkers/output_validators/a.cc)",
                        "the input validator (checkers/input_validators/a.cc)",
                        "the subtasks and scores (checkers/data/secret/testdata.yaml)",
                        "the statement (checkers/problem_statement/a.tex)",
                        "other files and settings (checkers/gen.py)");
    }

    @Test
    void looksIntoAnFpsFileAndDmojsArchive() throws IOException {
        Fixtures.write(
                dir,
                "p.xml",
                "<fps><item><description><![CDATA[x]]></description><hint> </hint><img><src>a</src></img><spj>c</spj>"
                        + "<test_input>1</test_input><test_output>1</test_output></item></fps>",
                "d/init.yml",
                "archive: t.zip",
                "d/t.zip",
                Fixtures.zip(UTF_8, "1.in", "1", "1.out", "1", "gen.py", ""));
        assertThat(left(dir.resolve("p.xml")))
                .containsExactly(
                        "the checker or interactor (<spj> in p.xml)",
                        "the statement (<description> in p.xml, <img> in p.xml)");
        assertThat(left(dir.resolve("d"))).containsExactly("other files and settings (gen.py in t.zip)");
    }

    @Test
    void aSuiteLosesOnlyWhatItsSetterAdded() throws IOException {
        Path suite = Fixtures.TESTDATA.resolve("n-queens");
        assertThat(left(suite)).isEmpty();
        var files = Fixtures.snapshot(suite);
        Fixtures.write(
                dir,
                "1.in",
                "1",
                "1.ans",
                "1",
                SuiteInfo.FILE,
                files.get(SuiteInfo.FILE) + "author=me",
                Manifest.FILE,
                files.get(Manifest.FILE).replace("purpose\n", "purpose,who\n").replace("search\n", "search,me\n"));
        assertThat(left(dir))
                .containsExactly("other files and settings (who in manifest.csv, author in suite.properties)");
    }
}
