package queens.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.testing.Fixtures;

/** Packages for other problems, as other tools write them. */
class PackagesTest {
    @TempDir
    Path dir;

    private TestSet open(String description, String text, String tests) throws IOException {
        return TestSet.open(
                Fixtures.write(dir, description, text.replace('|', '\n'), tests + "1.in", "1 2", tests + "1.ans", "3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            problem.yaml          ; limits: {time_limit: 2.5, memory: 64}                                    ; data/secret/ ; 2.5 s, 64 MiB
            domjudge-problem.ini  ; timelimit='3'                                                            ; data/secret/ ; 3 s, 2048 MiB
            p/testdata/config.yaml; time: 1500|memory: 1g                                                    ; p/testdata/  ; 1.5 s, 1024 MiB
            config.yaml           ; time: 1s|subtasks: [{time: 2s, cases: [{input: 1.in, output: 1.ans}]}]   ; ''           ; 2 s, 256 MiB
            config.yml            ; 1.in: {timeLimit: 500, memoryLimit: 131072}                              ; ''           ; 0.5 s, 128 MiB
            init.yml              ; test_cases: [{points: 5, batched: [{in: 1.in, out: 1.ans}]}]             ; ''           ; 1 s, 512 MiB
            1/problem.json        ; {"time_limit": 2000, "memory_limit": 32, "spj": null}                    ; 1/testcase/  ; 2 s, 32 MiB
            other/config.yaml     ; [not yaml                                                                ; ''           ; 1 s, 512 MiB
            """)
    void readsTestsAndLimits(String description, String text, String tests, String limits) throws IOException {
        try (var set = open(description, text, tests)) {
            assertThat(set.limits()).hasToString(limits);
            assertThat(set.tests()).hasSize(1);
            assertThat(set.tests().get(0).answer().text()).isEqualToIgnoringNewLines("3");
            assertThat(set.parts().hasOwnChecker()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            problem.yaml  ; validation: custom                      ; data/secret/ ; custom checker
            problem.yaml  ; type: [scoring, interactive]            ; data/secret/ ; interactor
            problem.yaml  ; validator_flags: float_tolerance 1e-6   ; data/secret/ ; tolerance
            config.yaml   ; checker_type: testlib|checker: c.cc     ; ''           ; custom checker
            interactor.cpp; ''                                      ; ''           ; interactor
            init.yml      ; checker: {name: bridged}                ; ''           ; custom checker
            problem.json  ; {"spj": {"code": ""}}                   ; testcase/    ; custom checker
            checker.cpp   ; ''                                      ; ''           ; custom checker
            """)
    void knowsWhenTokensAreNotEnough(String description, String text, String tests, String need) throws IOException {
        try (var set = open(description, text, tests)) {
            assertThat(set.specialJudging().orElseThrow().toString()).contains(need);
        }
    }

    @Test
    void readsDmojsInnerArchive() throws IOException {
        Fixtures.write(
                dir, "init.yml", "archive: t.zip\n", "t.zip", Fixtures.zip(UTF_8, "a.1.in", "1", "a.1.out", "2"));
        try (var set = TestSet.open(dir)) {
            assertThat(set.tests().get(0).answer().text()).isEqualTo("2\n");
        }
    }

    @Test
    void badSettingsAreNamed() {
        assertThatThrownBy(() -> open("config.yaml", "time: soon", ""))
                .hasMessageContaining("config.yaml: expected a time such as 1s");
        assertThatThrownBy(() -> open("config.yaml", "a: !!java.io.File [x]", ""))
                .hasMessageContaining("config.yaml cannot be read");
        assertThatThrownBy(() -> open("config.yaml", "cases: [{input: 9.in, output: 9.out}]", ""))
                .hasMessageContaining("lacks its file \"9.in\"");
    }

    @Test
    void xmlCannotPullInAnotherFile() throws IOException {
        Path secret = Files.writeString(dir.resolve("secret"), "4242");
        String item =
                "<fps><item><time_limit unit='s'><![CDATA[1.000]]></time_limit><test_input>1</test_input><test_output>%s</test_output></item></fps>";
        Fixtures.write(
                dir,
                "good.xml",
                "<!DOCTYPE fps SYSTEM 'absent.dtd'>" + item.formatted("2"),
                "evil.xml",
                "<!DOCTYPE fps [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + item.formatted("&e;"));
        try (var set = TestSet.open(dir.resolve("good.xml"))) {
            assertThat(set.tests()).hasSize(1);
        }
        assertThatThrownBy(() -> TestSet.open(dir.resolve("evil.xml")))
                .hasMessageContaining("is not valid XML")
                .hasMessageNotContaining("4242");
    }
}
