package queens.suite.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.LeftBehind;
import queens.suite.TestCase;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.StatementFile;
import queens.support.Message;

class IcpcReaderTest {
    private static final String CURRENT = "problem_format_version: 2025-09|type: scoring";

    @TempDir
    Path dir;

    @Test
    void aGroupInheritsTheFlagsThatItDoesNotSet() throws IOException {
        var parts = Opened.parts(
                dir,
                "problem.yaml",
                "validator_flags: case_sensitive",
                "data/sample/1*",
                "data/sample/2*",
                "data/secret/a/1*",
                "data/secret/testdata.yaml",
                "output_validator_flags: float_tolerance 1e-6|input_validator_flags: n=5",
                "data/secret/a/testdata.yaml",
                "input_validator_flags: n=3 m=1");
        assertThat(parts.checker()).isEqualTo(CheckerSpec.TOKENS);
        assertThat(parts.checkerByTest())
                .isEqualTo(Map.of("data/secret/a/1", CheckerSpec.IcpcDefault.withTolerance("1e-6")));
        assertThat(parts.validatorArgumentsByTest()).isEqualTo(Map.of("data/secret/a/1", List.of("n=3", "m=1")));
    }

    @Test
    void theDefaultValidatorIgnoresCase() throws IOException {
        assertThat(Opened.parts(dir, "problem.yaml", "", "data/secret/1*").checker())
                .isEqualTo(new CheckerSpec.IcpcDefault(List.of()));
    }

    @ParameterizedTest
    @CsvSource({
        "output_validators/v.py, output_validators/README.md, v.py",
        "output_validators/v/v.cc, output_validators/v/v.h, v.cc v.h testlib.h",
        "output_validator/v.py, output_validator/w.py, v.py w.py",
        "output_validators/v/v.py, output_validators/v/run, v.py"
    })
    void aCustomValidatorIsAFileOrAFolder(String one, String other, String files) throws IOException {
        var parts = Opened.parts(
                dir,
                "problem.yaml",
                "validation: custom|validator_flags: x",
                one,
                "",
                other,
                "",
                "generators/testlib.h",
                "",
                "data/secret/1*");
        assertThat(Opened.checker(parts.checker())).isEqualTo("ICPC " + files + " x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    type: multi-pass                         ; notes.txt                  ; multi-pass
    validation: custom interactive           ; notes.txt                  ; interactor
    name: a                                  ; include/c/main.c           ; code added
    validation: custom                       ; output_validators/v/build  ; script of output_validators/v
    validation: custom                       ; notes.txt                  ; without its source
    type: scoring|grading: {objective: min}  ; notes.txt                  ; lower is better
    type: scoring|validation: custom score   ; output_validators/v.py     ; no upper bound
    """)
    void refusesByName(String problem, String file, String reason) throws IOException {
        var set = Opened.set(dir, "problem.yaml", problem, file, "", "data/secret/1*");
        assertThat(set.refusal().orElseThrow().toString()).contains(reason);
        assertThat(set.specialJudging().orElseThrow().toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    on_reject: continue ; grader_flags: min|accept_score: 30 ; accept_score: 35                   ; a 30 MIN 2, b 70 SUM 35/35
    on_reject: continue ; grader_flags: max|accept_score: 30 ; grader_flags: avg|accept_score: 70 ; a 30 MAX 2, b 70 SUM 2
    on_reject: break    ; grader_flags: min|accept_score: 30 ; grader_flags: min|accept_score: 70 ; a 30 MIN 2, b 70 MIN 2 [a]
    """)
    void legacyGroupsBecomeSubtasks(String secret, String a, String b, String expected) throws IOException {
        assertThat(Opened.subtasks(scored("type: scoring", "testdata.yaml", secret, a, b)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    ''                          ; max_score: 30                      ; max_score: 70|score_aggregation: sum|require_pass: secret/a ; a 30 MIN 2, b 70 SUM 2 [a]
    ''                          ; max_score: 30|require_pass: sample ; max_score: 70                 ; sample 0 MIN 1, a 30 MIN 2 [sample], b 70 MIN 2
    ''                          ; scoring: {score: 10}               ; scoring: {aggregation: sum}   ; a 10 MIN 2, b 90 SUM 2
    score_aggregation: pass-fail; ''                                 ; ''                            ; secret 100 MIN 4
    """)
    void currentGroupsBecomeSubtasks(String secret, String a, String b, String expected) throws IOException {
        assertThat(Opened.subtasks(scored(CURRENT, "test_group.yaml", secret, a, b)))
                .isEqualTo(expected);
    }

    @Test
    void aScoringCheckerIsToldWhatEachTestIsWorth() throws IOException {
        Opened.write(dir, "output_validator/v.py", "");
        var parts = scored(
                CURRENT,
                "test_group.yaml",
                "",
                "max_score: 30|score_aggregation: min",
                "max_score: 70|score_aggregation: sum");
        assertThat(Stream.of("sample/1", "secret/a/1", "secret/b/1")
                        .map(test ->
                                Opened.checker(parts.checkerByTest().getOrDefault("data/" + test, parts.checker()))))
                .containsExactly("ICPC v.py", "ICPC v.py of 30", "ICPC v.py of 35");
    }

    private ProblemParts scored(String problem, String file, String secret, String a, String b) throws IOException {
        return Opened.parts(
                dir,
                "problem.yaml",
                problem,
                "data/" + file,
                problem.equals(CURRENT) ? "" : "on_reject: continue|grader_flags: ignore_sample",
                "data/secret/" + file,
                secret,
                "data/secret/a/" + file,
                a,
                "data/secret/b/" + file,
                b,
                "data/sample/1*",
                "data/secret/a/1*",
                "data/secret/a/2*",
                "data/secret/b/1*",
                "data/secret/b/2*");
    }

    @Test
    void validatorsGetTheirOwnArgumentsAndTheConstants() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "constants: {MAX: 010}",
                "input_validators/a.py",
                "{{MAX}}",
                "input_validators/b/b.py",
                "",
                "input_validators/c.ctd",
                "",
                "data/test_group.yaml",
                "input_validator_args: {b: [--small]}",
                "data/secret/1*");
        var parts = set.parts();
        assertThat(parts.validators().stream().map(validator -> parts.validatorArguments(validator, "data/secret/1")))
                .containsExactly(List.of(), List.of("--small"));
        assertThat(parts.validators().get(0).files().get(0).content().text()).isEqualTo("010");
        assertThat(set.notes()).map(Message::toString).anyMatch(note -> note.contains("c.ctd is passed over"));
    }

    @Test
    void examplesDoNotGetTheConstants() throws IOException {
        var set = Opened.set(
                dir, "problem.yaml", "constants: {MAX: 5}", "submissions/accepted/a.py", "{{MAX}}", "data/secret/1*");
        assertThat(set.submissions().get("accepted/a.py").content().text()).isEqualTo("{{MAX}}");
    }

    @Test
    void readsTheTitleStatementsAndASolution() throws IOException {
        var parts = Opened.parts(
                dir,
                "problem.yaml",
                "name: {zh: 和, en: Sum}",
                "statement/problem.zh.md",
                "",
                "submissions/accepted/a.py",
                "",
                "submissions/accepted/b.cpp",
                "",
                "data/secret/1*");
        assertThat(parts.title()).isEqualTo("Sum");
        assertThat(parts.statements())
                .extracting(StatementFile::language, StatementFile::format)
                .containsExactly(tuple("zh", StatementFile.Format.MARKDOWN));
        assertThat(parts.solution().orElseThrow().name()).isEqualTo("accepted/b.cpp");
    }

    @Test
    void generatorsYamlGivesTheTestsThatAreNotOnDisk() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "",
                "submissions/accepted/a.py",
                "",
                "generators/g.py",
                "",
                "generators/kept*",
                "generators/generators.yaml",
                """
    solution: /submissions/accepted/a.py
    data:
      sample:
        data: [{'': {in: 1.50, ans: 3}}]
      secret:
        data:
          - kept: {copy: kept}
          - big: {generate: "g.py {seed} 'a b' {count} {name}", count: 2}
        include: [sample]
    """);
        var recipes = set.parts().recipes();
        assertThat(set.tests())
                .extracting(TestCase::name)
                .containsExactly(
                        "data/sample/1",
                        "data/secret/1",
                        "data/secret/2-kept",
                        "data/secret/3-big-1",
                        "data/secret/4-big-2");
        assertThat(set.tests().get(1).input().text()).isEqualTo("1.50\n");
        assertThat(recipes).containsOnlyKeys("data/secret/3-big-1", "data/secret/4-big-2");
        assertThat(recipes.values().stream()
                        .map(recipe -> recipe.generator().orElseThrow().arguments()))
                .containsExactly(
                        List.of("1822951119", "a b", "1", "testcase"), List.of("1604427681", "a b", "2", "testcase"));
    }

    @Test
    void generatorsYamlThatNeverEndsIsRefused() {
        assertThatThrownBy(() -> Opened.set(
                        dir, "problem.yaml", "", "generators/generators.yaml", "data: &a {secret: {data: *a}}"))
                .hasMessageContaining("more than 20 deep");
    }

    @Test
    void aCopyIsWarnedOnlyOfWhatItDoesNotCarry() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "name: a|type: scoring|validation: custom",
                "output_validators/v.py",
                "",
                "input_validators/v.py",
                "",
                "input_validators/w.ctd",
                "",
                "problem_statement/problem.tex",
                "",
                "data/secret/testdata.yaml",
                "grader_flags: min",
                "data/secret/1*");
        assertThat(LeftBehind.in(set, List.of(), EnumSet.allOf(Part.class)))
                .singleElement()
                .asString()
                .endsWith("the input validator (input_validators/w.ctd)");
        assertThat(LeftBehind.in(set, List.of(), EnumSet.complementOf(EnumSet.of(Part.SUBTASKS)))
                        .toString())
                .contains("the subtasks and scores (data/secret/testdata.yaml, type in problem.yaml)");
    }
}
