package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

/** Exports a suite that has a spec. The task is to print the input's number. */
class SpecExportTest {
    @TempDir
    Path dir;

    /** Subtask 2 takes over the untidy test of subtask 1. */
    @BeforeEach
    void writeSuite() throws IOException {
        Fixtures.write(
                dir.resolve("suite"),
                "suite.properties",
                "format=3\nproblem=custom\nmax_n=100\ntime_limit_seconds=1\nmemory_limit_mib=256\ngenerated_by=hand\ntitle=Echo\nspec=spec.txt\nspec_subtasks=40, 60 with 1\n",
                "spec.txt",
                "n\n\n1 <= n <= 100\nsubtask 40: n <= 10\nsubtask 60\n",
                "sample/1.in",
                "50\n",
                "sample/1.ans",
                "50\n",
                "secret/group1/2.in",
                " 10 \r\n\r\n",
                "secret/group1/2.ans",
                "10\n",
                "secret/group2/3.in",
                "100\n",
                "secret/group2/3.ans",
                "100\n");
    }

    private String export(String format, Object... options) {
        Cli run = Cli.judge(Stream.concat(
                        Stream.of(
                                "export",
                                dir.resolve("suite"),
                                "--format",
                                format,
                                "--out",
                                dir.resolve(format + ".zip")),
                        Stream.of(options))
                .toArray());
        run.expect(0);
        return run.err();
    }

    private Map<String, String> files(String format) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(dir.resolve(format + ".zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
                }
            }
        }
        return files;
    }

    @Test
    void theIcpcPackageHoldsEachGroupToItsSubtask() throws IOException {
        assertThat(export("icpc")).doesNotContain("spec.txt", "validator", "line ends");

        Map<String, String> files = files("icpc");
        assertThat(files)
                .containsEntry("data/secret/group1/02.in", "10\n")
                .containsEntry("data/secret/group2/02.in", "10\n");
        assertThat(files.get("data/sample/testdata.yaml")).doesNotContain("--group");
        assertThat(files.get("data/secret/group2/testdata.yaml")).contains("input_validator_flags: --group 2");
        assertThat(files.get("problem_statement/problem.en.tex"))
                .contains("\\section*{Input}", "Subtask 1 (40 points)");
        Cli.judge("verify", dir.resolve("icpc.zip")).expect(0);

        files.put("data/secret/group1/02.in", "11\n");
        Path damaged = Fixtures.write(
                dir.resolve("damaged"),
                files.entrySet().stream()
                        .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                        .toArray());
        Cli run = Cli.judge("verify", damaged);
        run.expect(1);
        assertThat(run.out() + run.err()).contains("line 1, column 1: this breaks `n <= 10`");
    }

    @Test
    void aGroupGetsNoFlagsThatATestItTakesOverWouldFail() throws IOException {
        Fixtures.write(dir, "large.c", """
            #include <stdio.h>
            int main(int argc, char **argv) { int n; scanf("%d", &n); return argc == 3 && argv[2][0] == '2' && n <= 10; }
            """);

        assertThat(export("icpc", "--validator", dir.resolve("large.c")))
                .contains("data/secret/group2/ have different arguments");

        Map<String, String> files = files("icpc");
        assertThat(files).containsKeys("input_validators/spec/validate.cpp", "input_validators/validator/large.c");
        assertThat(files.get("data/secret/group1/testdata.yaml")).contains("--group 1");
        assertThat(files.get("data/secret/group2/testdata.yaml")).doesNotContain("--group");
    }

    @Test
    void hydroGetsAValidatorThatExitsWithZeroAndTheOthersNameTheLoss() throws IOException {
        assertThat(export("hydro")).doesNotContain("validator");
        assertThat(files("hydro").get("problem/testdata/validator.cc")).contains("valid = 0,");
        assertThat(files("hydro").get("problem/testdata/config.yaml")).contains("validator: validator.cc");
        assertThat(export("dmoj"))
                .contains("no place for the input validator that is made from the spec")
                .doesNotContain("spec.txt");
    }
}
