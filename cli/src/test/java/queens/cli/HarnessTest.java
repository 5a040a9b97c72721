package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Interactors, named files and graders, in the sandbox and without it. */
class HarnessTest {
    private static final Path GUESS = Fixtures.ROOT.resolve("docs/examples/guess");
    private static final String SUM =
            "#include <stdio.h>\nint main(void) { int a, b; %s; scanf(\"%%d %%d\", &a, &b); printf(\"%%d\\n\", a + b); %s; }";
    private static final String FILES = "freopen(\"sum.in\", \"r\", stdin); freopen(\"sum.out\", \"w\", stdout)";

    @TempDir
    Path dir;

    static List<String> confinements() {
        return Cli.HAS_SANDBOX ? List.of("--jobs=2", "--no-sandbox") : List.of("--no-sandbox");
    }

    private static String guesser() throws IOException {
        return Files.readString(GUESS.resolve("sol.c"));
    }

    /** Each program's result on the one test, by its name. */
    private Map<String, JsonObject> check(List<Object> options, String... namesAndSources) throws IOException {
        List<Object> command = new ArrayList<>(List.of("check"));
        for (int i = 0; i < namesAndSources.length; i += 2) {
            command.add(Fixtures.write(dir, namesAndSources[i], namesAndSources[i + 1])
                    .resolve(namesAndSources[i]));
        }
        command.addAll(List.of("--tests", dir.resolve("tests"), "--json", "-"));
        command.addAll(options);
        Cli run = Cli.run(command.toArray());
        assertThat(run.out()).as(run.err()).isNotEmpty();
        Map<String, JsonObject> results = new HashMap<>();
        for (var program : JsonParser.parseString(run.out()).getAsJsonObject().getAsJsonArray("submissions")) {
            var tests = program.getAsJsonObject().getAsJsonArray("tests");
            results.put(
                    namesAndSources[2 * results.size()], (tests.isEmpty() ? program : tests.get(0)).getAsJsonObject());
        }
        return results;
    }

    private static Map<String, String> field(Map<String, JsonObject> results, String name) {
        return results.entrySet().stream()
                .filter(result -> result.getValue().has(name))
                .collect(Collectors.toMap(
                        Map.Entry::getKey, result -> result.getValue().get(name).getAsString()));
    }

    @ParameterizedTest
    @MethodSource("confinements")
    void anInteractiveVerdictGoesByWhoFailedFirst(String confinement) throws IOException {
        Fixtures.write(dir, "tests/1.in", "750000000\n");
        var results = check(
                List.of("--interactor", GUESS.resolve("interactor.c"), confinement),
                "right.c",
                guesser(),
                "stdin.py",
                "import sys\nprint(750000000, flush=True)\nassert open('/dev/stdin' if sys.platform == 'linux' else 0).readline() == 'right\\n'",
                "crashes-after.c",
                "#include <stdio.h>\nint main(void) { char s[9]; for (;;) { puts(\"1\"); fflush(stdout); if (scanf(\"%8s\", s) != 1) return 9; } }",
                "floods.c",
                "#include <stdio.h>\nint main(void) { for (int i = 0; i < 999999; i++) puts(\"1\"); }",
                "crashes-first.c",
                "int main(void) { return 9; }",
                "loops.c",
                "int main(void) { for (;;); }",
                "no-flush.c",
                guesser().replace("fflush(stdout);", ""));
        assertThat(field(results, "verdict"))
                .isEqualTo(Map.of(
                        "right.c",
                        "AC",
                        "stdin.py",
                        "AC",
                        "crashes-after.c",
                        "WA",
                        "floods.c",
                        "WA",
                        "crashes-first.c",
                        "RE",
                        "loops.c",
                        "TLE",
                        "no-flush.c",
                        "TLE"));
        assertThat(field(results, "dialogue").get("crashes-after.c")).startsWith("> 1\n< higher\n> 1\n");
        assertThat(results.get("crashes-after.c").toString()).contains("30 guesses were not enough");
        assertThat(results.get("no-flush.c").toString()).containsIgnoringCase("flush");
    }

    @Test
    void anInteractiveSamplesInputIsHiddenWithTheSecretTests() throws IOException {
        Fixtures.write(
                dir, "tests/sample/1.in", "731\n", "tests/secret/1.in", "99999\n", "quits.c", "int main(void) {}");
        List<Object> command = new ArrayList<>(List.of(
                "check",
                dir.resolve("quits.c"),
                "--tests",
                dir.resolve("tests"),
                "--interactor",
                GUESS.resolve("interactor.c")));
        assertThat(Cli.run(command.toArray()).out()).containsPattern("(?m)\\s731$");
        command.add("--hide-secret");
        assertThat(Cli.run(command.toArray()).out()).contains("sample/1").doesNotContainPattern("(?m)\\s731$");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anUnconfinedChildThatKeepsThePipeOpenDoesNotHoldTheJudge() throws IOException {
        Fixtures.write(dir, "tests/1.in", "7\n", "stay", "");
        String forks = """
        #include <stdio.h>
        #include <unistd.h>
        int main(void) {
            if (fork()) { puts("7"); fflush(stdout); return getchar() != 'r'; }
            if (fork()) return 0;
            close(2);
            for (int i = 0; i < 600 && !access("STAY", F_OK); i++) usleep(100000);
            return remove("STAY");
        }
        """.replace("STAY", dir.resolve("stay").toString());
        assertThat(field(
                        check(List.of("--interactor", GUESS.resolve("interactor.c"), "--no-sandbox"), "forks.c", forks),
                        "verdict"))
                .containsValue("AC");
        assertThat(dir.resolve("stay"))
                .as("the child removes this when it tires of waiting")
                .exists();
    }

    @Test
    void anInteractorThatFailsIsTheJudgesFaultAndTheProgramCannotReadItsInput() throws IOException {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Fixtures.write(dir, "tests/1.in", "no number\n");
        assertThat(field(
                        check(List.of("--interactor", GUESS.resolve("interactor.c")), "right.c", guesser()), "verdict"))
                .containsValue("JE");
        Fixtures.write(dir, "tests/1.in", "7\n");
        String peek =
                "import glob, os\nfound = glob.glob('../*/input') + [n for n in range(999) if os.path.exists(f'../{n}/input')]\nprint(7 if found else 'none', flush=True)\ninput()";
        assertThat(field(check(List.of("--interactor", GUESS.resolve("interactor.c")), "peek.py", peek), "verdict"))
                .containsValue("WA");
    }

    @Test
    void anInteractiveSuiteIsGeneratedVerifiedHackedAndGraded() throws IOException {
        Path suite = dir.resolve("suite");
        Cli.judge(
                        "generate",
                        "--out",
                        suite,
                        "--spec",
                        GUESS.resolve("input.txt"),
                        "--solution",
                        GUESS.resolve("sol.c"),
                        "--interactor",
                        GUESS.resolve("interactor.c"),
                        "--count=6",
                        "--time-limit=20")
                .expect(0);
        assertThat(suite.resolve("suite.properties"))
                .content()
                .contains("format=3", "interactor=interactor/interactor.c");
        assertThat(Cli.judge("verify", suite).expect(0)).contains("Sound");
        Cli.judge("regenerate", suite, "--check").expect(0);
        Fixtures.write(
                dir,
                "class/1001.c",
                guesser(),
                "class/1002.c",
                guesser().replace("high = 1000000000", "high = 999999999"));
        assertThat(Cli.judge("hack", dir.resolve("class/1002.c"), "--tests", suite, Cli.AMPLE_SEARCH)
                        .expect(1))
                .contains("    1000000000\n", "> 500000000\n");
        assertThat(Cli.judge(
                                "grade",
                                dir.resolve("class"),
                                "--tests",
                                suite,
                                "--csv",
                                "-",
                                "--student-pages",
                                dir.resolve("pages"))
                        .csv(0))
                .extracting(row -> row.get("verdict"))
                .containsExactly("AC", "WA");
        assertThat(Fixtures.snapshot(dir.resolve("pages")).values()).noneMatch(page -> page.contains("&gt; 500000000"));
    }

    @ParameterizedTest
    @MethodSource("confinements")
    void aProgramReadsAndWritesNamedFiles(String confinement) throws IOException {
        Fixtures.write(dir, "tests/1.in", "1 2\n", "tests/1.ans", "3\n");
        var results = check(
                List.of("--input-file=sum.in", "--output-file=sum.out", confinement, Cli.AMPLE_TIME),
                "right.c",
                SUM.formatted(FILES, ""),
                "right.py",
                "print('noise')\nopen('sum.out', 'w').write(str(sum(map(int, open('sum.in').read().split()))))",
                "Main.java",
                "import java.nio.file.*;\npublic class Main { public static void main(String[] a) throws Exception { Files.writeString(Path.of(\"sum.out\"), \"\" + Files.readString(Path.of(\"sum.in\")).strip().length()); } }",
                "read-write.c",
                SUM.formatted(FILES.replace("\"r\"", "\"r+\""), ""),
                "prints.c",
                SUM.formatted("freopen(\"sum.in\", \"r\", stdin)", ""),
                "floods.c",
                SUM.formatted(FILES, "for (int i = 0; i < 9 << 20; i++) putchar(' ')"));
        assertThat(field(results, "verdict"))
                .isEqualTo(Map.of(
                        "right.c",
                        "AC",
                        "right.py",
                        "AC",
                        "Main.java",
                        "AC",
                        "read-write.c",
                        "AC",
                        "prints.c",
                        "WA",
                        "floods.c",
                        "OLE"));
        assertThat(results.get("prints.c").toString()).contains("wrote nothing to sum.out");
    }

    @Test
    void aConfinedProgramTouchesOnlyItsTwoFiles() throws IOException {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Fixtures.write(dir, "tests/1.in", "1 2\n", "tests/1.ans", "3\n");
        String tries =
                "return fopen(\"other\", \"w\") || fopen(\"../other\", \"w\") || !remove(\"sum.out\") || !rename(\"sum.in\", \"sum.out\")";
        assertThat(field(
                        check(
                                List.of("--input-file=sum.in", "--output-file=sum.out"),
                                "tries.c",
                                SUM.formatted(FILES, tries)),
                        "verdict"))
                .containsValue("AC");
        assertThat(Cli.run("check", dir.resolve("tries.c"), "--tests", dir.resolve("tests"), "--output-file=../x")
                        .refusal())
                .contains("cannot be the name");
    }

    @Test
    void aGraderIsBuiltWithEachSubmissionOfItsLanguage() throws IOException {
        Fixtures.write(
                dir,
                "tests/1.in",
                "1 2\n",
                "tests/1.ans",
                "3\n",
                "g/add.h",
                "int add(int, int);",
                "g/grader.cpp",
                "#include <cstdio>\n#include \"add.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", add(a, b)); }",
                "g/grader.py",
                "from solution import add\nprint(add(*map(int, input().split())))",
                "g/Grader.java",
                "public class Grader { public static void main(String[] a) { System.out.println(Adder.add(1, 2)); } }");
        var results = check(
                List.of(
                        confinements().get(0),
                        Cli.AMPLE_TIME,
                        "--grader",
                        dir.resolve("g/grader.cpp"),
                        dir.resolve("g/grader.py"),
                        dir.resolve("g/Grader.java")),
                "right.cpp",
                "#include \"add.h\"\nint add(int a, int b) { return a + b; }",
                "wrong.cpp",
                "int add(int a, int b) { return a - b; }",
                "own-main.cpp",
                "#include <cstdio>\nint add(int, int) { return 0; }\nint main() { puts(\"3\"); }",
                "1001.py",
                "def add(a, b):\n    return a + b",
                "Adder.java",
                "public class Adder { static int add(int a, int b) { return a + b; } }",
                "other.js",
                "console.log(3)");
        assertThat(field(results, "verdict"))
                .isEqualTo(Map.of(
                        "right.cpp",
                        "AC",
                        "wrong.cpp",
                        "WA",
                        "own-main.cpp",
                        "CE",
                        "1001.py",
                        "AC",
                        "Adder.java",
                        "AC",
                        "other.js",
                        "CE"));
        assertThat(results.get("other.js").toString()).contains("no grader for JavaScript");
    }

    @Test
    void aSuiteKeepsItsGraderAndItsFiles() throws IOException {
        Fixtures.write(
                dir,
                "input.txt",
                "a b\n\n0 <= a, b <= 99",
                "sol.c",
                "int add(int a, int b) { return a + b; }",
                "or.c",
                "int add(int a, int b) { return a | b; }",
                "grader.c",
                SUM.formatted(FILES, "")
                        .replace("a + b", "add(a, b)")
                        .replace("int main", "int add(int, int);\nint main"));
        Path suite = dir.resolve("suite");
        Cli.judge(
                        "generate",
                        "--out",
                        suite,
                        "--spec",
                        dir.resolve("input.txt"),
                        "--solution",
                        dir.resolve("sol.c"),
                        "--input-file=sum.in",
                        "--output-file=sum.out",
                        "--count=6",
                        "--time=2",
                        "--grader",
                        dir.resolve("grader.c"))
                .expect(0);
        assertThat(Cli.judge("verify", suite).expect(0)).contains("Sound");
        assertThat(Cli.judge("hack", dir.resolve("or.c"), "--tests", suite, Cli.AMPLE_SEARCH)
                        .expect(1))
                .contains("    1 1\n");
    }
}
