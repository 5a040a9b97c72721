package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

/** Every job with only a spec and a solution: the sum of some numbers. */
class SpecJobsTest {
    private static final Path EXAMPLES = Fixtures.ROOT.resolve("docs/examples");
    private static final String SPEC =
            "n\na_1 ... a_n\n\n1 <= n <= 50\n-99 <= a_i <= 99\nsubtask 30: n <= 5\nsubtask 70\n";
    private static final String SOLUTION = """
            #include <stdio.h>
            int main(void) {
                int n, x, sum = 0;
                scanf("%d", &n);
                while (n--) { scanf("%d", &x); sum += x; }
                printf("%d\\n", sum);
            }
            """;
    private static final String GENERATOR = """
            #include <stdio.h>
            #include <stdlib.h>
            int main(int c, char **v) { srand(atoi(v[1])); printf("2\\n%d %s\\n", rand() % 99, v[3]); }
            """;

    @TempDir
    static Path sources;

    private static Map<String, String> generated;

    @TempDir
    Path dir;

    private static Cli generate(Path out, Object... more) {
        return Cli.judge(Stream.concat(
                        Stream.of(
                                "generate",
                                "--out",
                                out,
                                "--spec",
                                sources.resolve("input.txt"),
                                "--solution",
                                sources.resolve("sol.c"),
                                "--time=2"),
                        Stream.of(more))
                .toArray());
    }

    private static Path source(String name, String text) throws IOException {
        return Files.writeString(sources.resolve(name), text);
    }

    @BeforeAll
    static void generateOnce() throws IOException {
        Fixtures.write(sources, "input.txt", SPEC, "sol.c", SOLUTION, "gen.c", GENERATOR);
        Cli run = generate(sources.resolve("suite"), "--count=16", "--time-limit=20");
        assertThat(run.expect(0)).contains("Wrote 16 tests");
        assertThat(run.err()).isEmpty();
        generated = Fixtures.snapshot(sources.resolve("suite"));
    }

    @BeforeEach
    void copyTheSuite() throws IOException {
        for (var file : generated.entrySet()) {
            Fixtures.write(dir, file.getKey(), file.getValue());
        }
    }

    @Test
    void theSuiteKeepsItsSpecAndSaysWhatEachTestIsFor() {
        assertThat(generated).containsEntry("spec.txt", SPEC);
        assertThat(generated.get("suite.properties"))
                .contains("format=3\n", "time_limit_seconds=20\n", "spec_subtasks=30, 70 with 1\n");
        assertThat(generated.get("manifest.csv")).contains("reaches n = 5", "largest sizes, highest values");
        Cli run = Cli.judge("verify", dir);
        assertThat(run.expect(0) + run.err()).contains("Sound").doesNotContain("no test");
    }

    @Test
    void theSameSeedGivesTheSameSuite() throws IOException {
        Cli.judge("generate", "--out", dir, "--force").expect(0);
        assertThat(Fixtures.snapshot(dir)).isEqualTo(generated);
    }

    @Test
    void aSubtaskIsScoredAndHeldToItsBound() throws IOException {
        Path few = source("few.c", SOLUTION.replace("while (n--)", "if (n > 5) return 0; while (n--)"));
        assertThat(Cli.judge("check", few, "--tests", dir, "--csv", "-").expect(1))
                .contains(",WA,");
        assertThat(Cli.judge("check", few, "--tests", dir).expect(1)).contains("30 of 100");
        Fixtures.write(dir, "secret/group1/90-mine.in", "6\n1 1 1 1 1 1\n", "secret/group1/90-mine.ans", "6\n");
        assertThat(Cli.judge("validate", dir).expect(1)).contains("90-mine.in:1:1: `n <= 5` is broken: n = 6");
        assertThat(Cli.judge("verify", dir).expect(1)).contains("secret/group1/90-mine:1:1");
    }

    @Test
    void fixTidiesSpacing() throws IOException {
        Path input = Fixtures.write(dir, "loose/a.in", "2 \r\n1  2").resolve("loose/a.in");
        assertThat(Cli.judge("validate", input, "--spec", sources.resolve("input.txt"))
                        .expect(1))
                .contains("a.in:1:3");
        Cli.judge("validate", input, "--spec", sources.resolve("input.txt"), "--fix")
                .expect(0);
        assertThat(input).hasBinaryContent("2\n1 2\n".getBytes(UTF_8));
    }

    @Test
    void verifyNamesTheBoundsThatNoTestReaches() throws IOException {
        Fixtures.write(
                dir,
                "bare/1.in",
                "1\n-99\n",
                "bare/1.ans",
                "-99\n",
                "bare/2.in",
                "50\n" + "1 ".repeat(49) + "1\n",
                "bare/2.ans",
                "50\n");
        Cli run = Cli.judge("verify", dir.resolve("bare"), "--spec", sources.resolve("input.txt"));
        assertThat(run.expect(0) + run.err())
                .contains("no test reaches a_i = 99", "no test of subtask 1 reaches n = 5");
    }

    @Test
    void hackShrinksToAHandfulAndFilesTheTestUnderItsSubtask() throws IOException {
        Path odd = source("odd.c", SOLUTION.replace("sum += x;", "sum += x > 60 && n > 0 ? 0 : x;"));
        assertThat(Cli.judge("hack", odd, "--add-to", dir, Cli.AMPLE_SEARCH).expect(1))
                .contains("    2\n    61 0\n", "secret/group1/17-hack");
    }

    @Test
    void hackGrowsOnlyWhileTheSolutionCanFollow() throws IOException {
        Path brute = source(
                "brute.c", SOLUTION.replace("while (n--)", "for (volatile int big = n > 8; big; ); while (n--)"));
        Path late = source("late.c", SOLUTION.replace("while (n--)", "if (n > 8) return 1; while (n--)"));
        assertThat(Cli.judge("hack", late, "--spec", sources.resolve("input.txt"), "--solution", brute, "--time=3")
                        .expect(0))
                .contains("No failure found");
    }

    @Test
    void staleInputsAreNamedAndMadeAgainAroundTheSettersOwn() throws IOException {
        Fixtures.write(dir, "spec.txt", "# A comment changes nothing.\r\n" + SPEC);
        Cli.judge("regenerate", dir, "--check").expect(0);
        Fixtures.write(
                dir,
                "spec.txt",
                SPEC.replace("n <= 50", "n <= 40"),
                "secret/group2/90-mine.in",
                "1\n42\n",
                "secret/group2/90-mine.ans",
                "42\n");
        var before = Fixtures.snapshot(dir);
        assertThat(Cli.judge("regenerate", dir, "--check").expect(1)).contains("the inputs are stale");
        assertThat(Cli.judge("verify", dir).expect(1)).contains("the inputs are stale");
        Cli export = Cli.judge("export", dir, "--format", "icpc", "--out", sources.resolve("stale.zip"));
        export.expect(1);
        assertThat(export.err()).contains("the inputs are stale");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);

        assertThat(Cli.judge("regenerate", dir).expect(0)).contains("Made 16 tests again, and kept 1");
        assertThat(dir.resolve("manifest.csv")).content().contains("reaches n = 40");
        assertThat(dir.resolve("secret/group2/90-mine.in")).hasContent("1\n42");
        Cli.judge("regenerate", dir, "--check").expect(0);
    }

    @Test
    void aHandMadeTestThatTheNewSpecForbidsStopsRegenerate() throws IOException {
        var before = Fixtures.snapshot(Fixtures.write(
                dir,
                "spec.txt",
                SPEC.replace("99", "9"),
                "secret/group2/90-mine.in",
                "1\n42\n",
                "secret/group2/90-mine.ans",
                "42\n"));
        assertThat(Cli.judge("regenerate", dir).refusal()).contains("90-mine:2:1");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @Test
    void generatorsWithArgumentsWorkBesideASpecAndAValidatorFiltersByGroup() throws IOException {
        Path even = source("even.c", """
                #include <stdio.h>
                #include <string.h>
                int main(int c, char **v) { int n; scanf("%d", &n); return c == 3 && !strcmp(v[1], "--group") && !strcmp(v[2], "1") && n == 3; }
                """);
        Path suite = dir.resolve("new");
        String generator = sources.resolve("gen.c").toString();
        generate(suite, "--generator", generator + " 77", "--generator", generator + " -77", "--validator", even)
                .expect(0);
        assertThat(suite.resolve("suite.properties"))
                .content()
                .contains("generators=generators/gen.c 77 | generators/gen.c -77");
        assertThat(suite.resolve("manifest.csv"))
                .content()
                .containsPattern("made by gen.c \\d+ 100 77")
                .containsPattern("made by gen.c \\d+ 100 -77");
        assertThat(Fixtures.snapshot(suite.resolve("secret/group1")))
                .allSatisfy((name, text) -> assertThat(name.endsWith(".in") && text.startsWith("3\n"))
                        .isFalse());
        Cli.judge("regenerate", suite, "--check").expect(0);
        Fixtures.write(suite, "generators/gen.c", GENERATOR.replace("99", "98"));
        Cli.judge("regenerate", suite, "--check").expect(1);
        assertThat(generate(dir.resolve("bad"), "--generator", generator + " 100")
                        .refusal())
                .contains("`-99 <= a_i <= 99` is broken: a_2 = 100");
    }

    @Test
    void aGeneratorThatIsSeededByTheClockIsRefused() throws IOException {
        Path clock = source(
                "clock.c",
                "#include <stdio.h>\n#include <time.h>\nint main(void) { long t = time(0); printf(\"3\\n%ld %ld %ld\\n\", t % 99, t / 99 % 99, t / 9801 % 99); }");
        assertThat(generate(dir.resolve("new"), "--generator", clock, "--count=5")
                        .refusal())
                .contains("could not be made again");
        assertThat(dir.resolve("new")).doesNotExist();
    }

    @Test
    void aStudentsPageShowsAFreshInputFromTheSpec() throws IOException {
        Fixtures.write(dir, "class/1001.c", SOLUTION.replace("sum += x;", "sum += x > 50 ? 0 : x;"));
        Cli.judge(
                        "grade",
                        dir.resolve("class"),
                        "--tests",
                        sources.resolve("suite"),
                        "--student-pages",
                        dir.resolve("pages"))
                .expect(0);
        assertThat(Fixtures.snapshot(dir.resolve("pages")).values())
                .anyMatch(page -> page.contains("A small input that it fails"));
    }

    /** The programs are not shown to generate. */
    @Test
    void theTestsCatchOrdinarySlips() throws IOException {
        String run = Files.readString(EXAMPLES.resolve("best-run/sol.cpp"));
        assertCaught(
                "best-run",
                List.of(),
                run.replace("long long best = a[0], run", "long long best = a[0];\nint run"),
                run.replace("best = a[0]", "best = 0"),
                run.replace("best = a[0]", "best = n > 1 ? a[0] : a[1]"),
                run.replace("long long a[200000];", "#include <vector>\nstd::vector<long long> a(199999);")
                        .replace("&a[i]", "&a.at(i)"),
                run.replace("long long best = a[0], run = 0;", "long long best = a[0];\nstatic long long run = 0;"),
                run.replace(
                        "if (run > best)",
                        "for (volatile long long j = 0; j < 10LL * i; j = j + 1);\nif (run > best)"));
        Fixtures.write(
                dir,
                "roads.txt",
                Files.readString(EXAMPLES.resolve("shortest-path/input.txt"))
                        .replace("50000", "200")
                        .replace("10^5", "400"));
        assertCaught(
                "shortest-path",
                List.of("--spec", dir.resolve("roads.txt"), "--checker", EXAMPLES.resolve("shortest-path/check.cpp")),
                Files.readString(EXAMPLES.resolve("shortest-path/sol.cpp"))
                        .replace("roads[u].push_back({v, w});", "")
                        .replace("town != n;", "town && town != n;"));
    }

    private void assertCaught(String example, List<Object> options, String... slips) throws IOException {
        Path suite = dir.resolve(example);
        List<Object> command = new ArrayList<>(List.of(
                "generate",
                "--out",
                suite,
                "--solution",
                EXAMPLES.resolve(example + "/sol.cpp"),
                "--time=1",
                "--count=16"));
        command.addAll(options.isEmpty() ? List.of("--spec", EXAMPLES.resolve(example + "/input.txt")) : options);
        Cli.judge(command.toArray()).expect(0);
        List<Object> check = new ArrayList<>(List.of("check", "--tests", suite, "--fail-fast", "--json", "-"));
        for (String slip : slips) {
            check.add(source(example + check.size() + ".cpp", slip));
        }
        var programs = JsonParser.parseString(Cli.judge(check.toArray()).expect(1))
                .getAsJsonObject()
                .getAsJsonArray("submissions");
        assertThat(programs)
                .hasSize(slips.length)
                .allSatisfy(program -> assertThat(
                                program.getAsJsonObject().get("verdict").getAsString())
                        .isIn("WA", "RE", "TLE"));
    }
}
