package queens.suite.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.suite.LeftBehind;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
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
    validation: custom interactive           ; notes.txt                  ; without its source
    type: [scoring, submit-answer]           ; notes.txt                  ; submit-answer
    allow_file_writing: true                 ; notes.txt                  ; allow_file_writing
    name: a                                  ; data/secret/1.files/a      ; NAME.files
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
    on_reject: break    ; accept_score: 15                   ; grader_flags: min|accept_score: 70 ; a/1 15 SUM 15, a/2 15 SUM 15 [a/1], b 70 MIN 2 [a/1, a/2]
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
    void examplesGetTheConstants() throws IOException {
        var set = Opened.set(
                dir, "problem.yaml", "constants: {MAX: 5}", "submissions/accepted/a.py", "{{MAX}}", "data/secret/1*");
        assertThat(set.submissions().get("accepted/a.py").content().text()).isEqualTo("5");
    }

    @Test
    void groupsAndTestsAreInLexicographicOrder() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "type: scoring",
                "data/testdata.yaml",
                "",
                "data/secret/g2/1*",
                "data/secret/g10/1*",
                "data/secret/g10-b*");
        assertThat(set.tests())
                .extracting(TestCase::name)
                .containsExactly("data/secret/g10/1", "data/secret/g10-b", "data/secret/g2/1");
        assertThat(Opened.subtasks(set.parts())).isEqualTo("g10 1 SUM 1, g10-b 1 SUM 1 [g10], g2 1 SUM 1 [g10-b]");
    }

    @Test
    void validatorFlagsMayBeAMap() throws IOException {
        var parts = Opened.parts(
                dir,
                "problem.yaml",
                "validation: custom",
                "output_validators/v.py",
                "",
                "data/testdata.yaml",
                "output_validator_flags: {name: v, flags: a b}",
                "data/secret/1*");
        assertThat(Opened.checker(parts.checker())).isEqualTo("ICPC v.py a b");
    }

    @Test
    void limitsAreThePackagesOrTheFormats() throws IOException {
        assertThat(Opened.set(dir, "problem.yaml", "limits: {time_limit: 2, output: 1}", "data/secret/1*")
                        .limits())
                .isEqualTo(new Limits(Duration.ofSeconds(2), 2048, OptionalInt.of(1 << 20), Map.of(), Map.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    name: a                                                                   ; 410 ; 3000
    name: a                                                                   ; 400 ; 2000
    limits: {time_multiplier: 2.5}                                            ; 0   ; 1000
    problem_format_version: 2025-09                                           ; 510 ; 2000
    limits: {time_resolution: 0.1, time_multipliers: {ac_to_time_limit: 3}}   ; 110 ; 400
    """)
    void aTimeLimitThatIsNotStatedHasARule(String problem, int slowest, int limit) throws IOException {
        var set = Opened.set(dir, "problem.yaml", problem, "data/secret/1*");
        assertThat(set.timeRule().orElseThrow().limitFor(Duration.ofMillis(slowest)))
                .hasMillis(limit);
        assertThat(set.notes()).singleElement().asString().contains("its own default of 1 s");
    }

    @Test
    void anInteractiveProblemNeedsNoAnswers() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "type: interactive|limits: {time_limit: 1}",
                "output_validator/v.py",
                "",
                "data/sample/1.interaction",
                "<1|>1",
                "data/secret/1.in",
                "1");
        assertThat(set.refusal()).isEmpty();
        assertThat(set.notes()).isEmpty();
        assertThat(set.parts().interaction().orElseThrow().style()).isEqualTo(Interaction.Style.ICPC);
        assertThat(set.tests()).extracting(TestCase::name).containsExactly("data/secret/1");
    }

    @Test
    void includedCodeGoesWithItsLanguage() throws IOException {
        var parts = Opened.parts(
                dir,
                "problem.yaml",
                "constants: {k: 3}",
                "include/cpp/main.cpp",
                "{{k}}",
                "include/default/words",
                "",
                "data/secret/1*");
        assertThat(parts.graders())
                .extracting(GraderCode::extensions, code -> code.files().get(0).name())
                .containsExactly(tuple(Set.of(".cpp"), "main.cpp"), tuple(Set.of(), "words"));
        assertThat(parts.graders().get(0).files().get(0).content().text()).isEqualTo("3");
    }

    @Test
    void onlyWhatIsNeitherObeyedNorHarmlessIsNamed() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "credits: {authors: a}|languages: [c]|limits: {time_limit: 1, code: 1, validation_time: 9}",
                "data/secret/1.yaml",
                "hint: a|weight: 2",
                "attachments/tool.py",
                "",
                "data/invalid_input/1.in",
                "",
                "hook.py",
                "",
                "data/secret/1*");
        assertThat(set.notes())
                .singleElement()
                .asString()
                .endsWith(": limits.code (problem.yaml), weight (1.yaml), languages (problem.yaml), hook.py");
    }

    @Test
    void yesIsTextAndAliasesMayBeMany() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "",
                "generators/generators.yaml",
                "data:|  secret:|    data:|    - a: &a {in: True, ans: YES}|" + "    - b: *a|".repeat(200));
        assertThat(set.tests()).hasSize(201);
        assertThat(set.tests().get(200).input().text()
                        + set.tests().get(200).answer().text())
                .isEqualTo("True\nYES\n");
    }

    @Test
    void aliasesThatStandForEndlessValuesAreRefused() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "k" + (i + 1) + ": &k" + (i + 1) + " [*k" + i + ", *k" + i + "]|")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Opened.set(dir, "problem.yaml", "k0: &k0 [a]|" + doubling, "data/secret/1*"))
                .hasMessageContaining("aliases stand for more than");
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

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    ./v "$@"            ; false
    ./v "$1" "$2" $3    ; false
    ./v "$1" "$3/out"   ; true
    """)
    void aValidatorWhoseScriptChangesItsArgumentsIsRefused(String command, boolean refused) throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "",
                "output_validator/v.c",
                "",
                "output_validator/run",
                "#!/bin/sh|" + command,
                "data/secret/1*");
        assertThat(set.refusal().isPresent()).isEqualTo(refused);
    }

    @Test
    void anExportedInteractorIsReadWithTheCheckerAfterIt() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "validation: custom interactive|limits: {time_limit: 1}",
                "output_validators/v/i.c",
                "",
                "output_validators/v/run",
                "#!/bin/sh|# queens wraps: interactor",
                "output_validators/v/then/c.c",
                "",
                "output_validators/v/then/run",
                "#!/bin/sh|# queens wraps: testlib",
                "data/secret/1*");
        var interaction = set.parts().interaction().orElseThrow();
        assertThat(interaction.style() + " " + Opened.program(interaction.program()))
                .isEqualTo("TESTLIB i.c");
        assertThat(Opened.checker(set.parts().checker())).isEqualTo("TESTLIB c.c");
        assertThat(set.notes()).isEmpty();
    }

    @Test
    void aChoiceOfExamplesForTheTimeLimitIsNamed() throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "",
                "submissions/submissions.yaml",
                "accepted/a.py: {use_for_time_limit: false}",
                "data/secret/1*");
        assertThat(set.notes().toString()).contains("use_for_time_limit (submissions.yaml)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"accepted/a*: {permitted: [AC, WA]}", "accepted/b.py: {model_solution: true}"})
    void theSolutionIsAnExampleThatMustBeRight(String demands) throws IOException {
        var set = Opened.set(
                dir,
                "problem.yaml",
                "",
                "submissions/submissions.yaml",
                demands,
                "submissions/accepted/a.py",
                "print(0)",
                "submissions/accepted/b.py",
                "print(1)",
                "data/secret/1*");
        assertThat(set.parts().solution().orElseThrow().name()).isEqualTo("accepted/b.py");
    }
}
