package queens.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;
import queens.board.Board;
import queens.board.Input;
import queens.board.Problem;
import queens.board.Validation;
import queens.problem.ProblemDefinition;
import queens.problem.Statement;
import queens.problem.catalogue.Problems;
import queens.problem.queens.BoardInput;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.Subtask;
import queens.testing.Fixtures;
import queens.workbench.verify.Inspection;

class ExportTest {
    private static final Limits ODD = new Limits(Duration.ofMillis(750), 200);

    @TempDir
    Path dir;

    private static byte[] pack(ExportFormat format, Path suite, Limits limits) throws IOException {
        try (var set = TestSet.open(suite)) {
            return format.pack(Parcel.of(
                    set, Inspection.of(set, Problems.ofInputs(set, Optional.empty()), Optional.empty()), limits));
        }
    }

    private static Map<String, String> files(ExportFormat format, Problem problem) throws IOException {
        var files = new LinkedHashMap<String, String>();
        try (var zip = new ZipInputStream(
                new ByteArrayInputStream(pack(format, Fixtures.TESTDATA.resolve(problem.id()), ODD)))) {
            for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    private static List<String> contents(TestSet set) throws IOException {
        var contents = new ArrayList<String>();
        for (var test : set.tests()) {
            contents.add(test.input().text() + test.answer().text());
        }
        return contents;
    }

    private static int sum(String text, String key) {
        return Pattern.compile(key + ": (\\d+)")
                .matcher(text)
                .results()
                .mapToInt(score -> Integer.parseInt(score.group(1)))
                .sum();
    }

    static Stream<Arguments> everyFormatAndProblem() {
        return Stream.of(ExportFormat.values())
                .flatMap(format -> Stream.of(Problem.values()).map(problem -> Arguments.of(format, problem)));
    }

    @ParameterizedTest
    @MethodSource("everyFormatAndProblem")
    void isReproducibleAndReadsBackZippedOrNot(ExportFormat format, Problem problem) throws IOException {
        Path suite = Fixtures.TESTDATA.resolve(problem.id());
        byte[] bytes = pack(format, suite, ODD);
        var zone = java.util.TimeZone.getDefault();
        java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone("Asia/Shanghai"));
        try {
            assertThat(pack(format, suite, ODD)).isEqualTo(bytes);
        } finally {
            java.util.TimeZone.setDefault(zone);
        }
        Path file = Files.write(dir.resolve(format == ExportFormat.FPS ? "p.xml" : "p.zip"), bytes);
        Fixtures.write(dir, "unpacked/notes.txt", "");
        for (var entry : (format == ExportFormat.FPS
                        ? Map.of("p.xml", new String(bytes, UTF_8))
                        : files(format, problem))
                .entrySet()) {
            if (!entry.getKey().endsWith("/")) {
                Fixtures.write(dir, "unpacked/wrapper/" + entry.getKey(), entry.getValue());
            }
        }
        for (Path path : List.of(file, dir.resolve("unpacked"))) {
            try (var original = TestSet.open(suite);
                    var back = TestSet.open(path)) {
                assertThat(contents(back)).isEqualTo(contents(original));
                assertThat(back.info())
                        // DMOJ adds its own output limit.
                        .get()
                        .usingRecursiveComparison()
                        .ignoringFields("limits.outputBytes")
                        .isEqualTo(new SuiteInfo(Optional.of(problem.id()), problem.contestSize(), ODD, "", Map.of()));
                assertThat(back.parts().hasOwnChecker()).isFalse();
                assertThat(back.notes()).isEmpty();
            }
        }
    }

    @Test
    void icpcAndDomjudgeHaveWhatTheirImportersLookFor() throws IOException {
        var icpc = files(ExportFormat.ICPC, Problem.TWO_N_QUEENS);
        assertThat(icpc)
                .containsKeys(
                        "data/sample/02.ans",
                        "data/secret/03.in",
                        "submissions/wrong_answer/unordered/Main.java",
                        "submissions/accepted/pairs.py");
        assertThat(icpc.get("problem_statement/problem.en.tex"))
                .contains("\\problemname{2n Queens}", "$1 \\le n \\le 8$", "\\textbf{输入格式}");
        assertThat(new Yaml().<Map<String, Object>>load(icpc.get("problem.yaml")))
                .containsOnlyKeys("name", "uuid", "validation", "limits");
        var domjudge = files(ExportFormat.DOMJUDGE, Problem.N_QUEENS);
        assertThat(domjudge).containsKey("submissions/accepted/Main/");
        assertThat(domjudge.get("domjudge-problem.ini")).contains("timelimit = 0.75\n");
        assertThat(domjudge.get("problem.html"))
                .contains("1 ≤ n ≤ 12", "输入格式", "Output")
                .doesNotContain("blocked");
    }

    @Test
    void scoresAddUpAndLimitsAreInEachJudgesUnits() throws IOException {
        var hydro = files(ExportFormat.HYDRO, Problem.TWO_N_QUEENS);
        assertThat(hydro.keySet()).startsWith("queens/", "queens/problem.yaml").contains("queens/std/solution3.cc");
        assertThat(hydro.get("queens/testdata/config.yaml")).contains("time: 750ms", "memory: 200m");
        assertThat(sum(hydro.get("queens/testdata/config.yaml"), "    score")).isEqualTo(100);
        assertThat(hydro.get("queens/problem_zh.md")).contains("```input2\n4\n1 0 1 1\n");

        var luogu = files(ExportFormat.LUOGU, Problem.TWO_N_QUEENS);
        assertThat(luogu.keySet()).allMatch(name -> name.matches("queens\\d\\d\\.(in|out)|config.yml"));
        assertThat(luogu.get("config.yml")).contains("timeLimit: 750", "memoryLimit: 204800");
        assertThat(sum(luogu.get("config.yml"), "score")).isEqualTo(100);

        String init = files(ExportFormat.DMOJ, Problem.TWO_N_QUEENS).get("init.yml");
        assertThat(init).contains("out: queens02.out\n  points: 0\n");
        assertThat(sum(init, "points")).isEqualTo(100);

        var qduoj = files(ExportFormat.QDUOJ, Problem.TWO_N_QUEENS);
        assertThat(qduoj).containsKeys("1/testcase/1.in", "1/testcase/30.out");
        assertThat(sum(qduoj.get("1/problem.json"), "\"score\"")).isEqualTo(100);
        assertThat(new Gson()
                        .fromJson(qduoj.get("1/problem.json"), com.google.gson.JsonObject.class)
                        .keySet())
                .containsExactlyInAnyOrder(
                        "display_id",
                        "title",
                        "description",
                        "input_description",
                        "output_description",
                        "hint",
                        "time_limit",
                        "memory_limit",
                        "samples",
                        "test_case_score",
                        "rule_type",
                        "template",
                        "spj",
                        "source",
                        "answers",
                        "tags");

        assertThat(pack(ExportFormat.FPS, Fixtures.TESTDATA.resolve("n-queens"), ODD))
                .asString(UTF_8)
                .contains(
                        "<fps version=\"1.2\">",
                        "<time_limit unit=\"ms\">750<",
                        "<test_input name=\"01\">4\n</test_input>\n<test_output name=\"01\">2\n</test_output>",
                        "<solution language=\"C++\">");
    }

    @Test
    void aSuitePastAJudgesCapsIsRefused() throws IOException {
        Path suite = Fixtures.TESTDATA.resolve("2n-queens");
        pack(ExportFormat.HYDRO, suite, Limits.DEFAULT);
        assertThatThrownBy(() -> pack(ExportFormat.HYDRO, suite, new Limits(Duration.ofMillis(1001), 512)))
                .hasMessageContaining("pass --time-limit 1 or less");
        assertThatThrownBy(() -> pack(ExportFormat.HYDRO, suite, new Limits(Duration.ofSeconds(1), 513)))
                .hasMessageContaining("at most 512 MiB");
        assertThatThrownBy(() -> pack(ExportFormat.DMOJ, suite, new Limits(Duration.ofSeconds(61), 512)))
                .hasMessageContaining("at most 60 s");
        for (int i = 0; i < 101; i++) {
            Fixtures.write(dir, i + ".in", Board.open(5).toString(), i + ".out", "40");
        }
        assertThatThrownBy(() -> pack(ExportFormat.QDUOJ, dir, Limits.DEFAULT))
                .hasMessageContaining("103 tests cannot each have a whole score");
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void theValidatorDecidesAsTheStrictParserDoes(Problem problem) throws Exception {
        Fixtures.write(dir, "v.cpp", files(ExportFormat.ICPC, problem).get("input_validators/validate/validate.cpp"));
        assertThat(new ProcessBuilder("g++", "-Wall", "-Wextra", "-Werror", "v.cpp", "-o", "v")
                        .directory(dir.toFile())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
        var random = new Random(8);
        var texts = new ArrayList<String>();
        for (int i = 0; i < 600; i++) {
            int size = 1 + random.nextInt(14);
            var text = new StringBuilder(
                    i % 5 == 0
                            ? size + "\n"
                            : Board.of(size, (r, c) -> random.nextBoolean()).toString());
            int at = List.of(0, 1, text.length() - 1, text.length(), random.nextInt(text.length()))
                    .get(random.nextInt(5));
            if (i % 4 > 0) {
                text.replace(
                        at,
                        at + random.nextInt(2),
                        List.of("", " ", "\n", "\r", "\t", "0", "1", "2", "-", "\uFEFF", "\0", "99999999999")
                                .get(random.nextInt(12)));
            }
            texts.add(text.toString());
            Files.writeString(dir.resolve("%03d.in".formatted(i)), text);
        }
        // A shell starts a program much sooner than the JVM does.
        var loop = new ProcessBuilder("sh", "-c", "for input in *.in; do ./v <$input >&2; echo $?; done")
                .directory(dir.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        var statuses = new String(loop.start().getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        assertThat(statuses).hasSameSizeAs(texts);
        for (int i = 0; i < texts.size(); i++) {
            var parsed = Validation.of(texts.get(i).getBytes(UTF_8), "f", problem, problem.contestSize());
            assertThat(statuses.get(i))
                    .as(texts.get(i))
                    .isEqualTo(parsed instanceof Validation.Canonical ? "42" : "43");
        }
        assertThat(Collections.frequency(statuses, "42")).isBetween(50, 550);
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void statementsNeedNoEscaping(Problem problem) throws IOException {
        for (String language : List.of("en", "zh")) {
            var packaging = Problems.of(problem).packaging(9, List.of(new BoardInput(new Input(Board.open(4), false))));
            var statement = language.equals("en") ? packaging.english() : packaging.chinese();
            assertThat(statement.sections())
                    .hasSize(3)
                    .flatMap(Statement.Section::paragraphs)
                    .noneMatch(text -> text.toString().matches(".*[<>&#$%_{}\\\\*\\[\\]~^].*"));
        }
    }

    /** A built-in problem with a checker and subtasks. */
    @ParameterizedTest
    @EnumSource(
            value = ExportFormat.class,
            names = {"ICPC", "HYDRO", "FPS", "DMOJ", "LUOGU"})
    void anyBuiltInProblemGetsItsMarkCheckerAndSubtasks(ExportFormat format) throws IOException {
        try (var set = TestSet.open(Fixtures.TESTDATA.resolve("n-queens"))) {
            var parts = new ProblemParts.Builder();
            parts.checker = CheckerSpec.IcpcDefault.withTolerance("0.25");
            var tests = Map.of(set.tests().get(3).name(), BigDecimal.ONE);
            parts.subtasks.add(new Subtask("one", BigDecimal.valueOf(100), Subtask.Rule.SUM, tests, List.of()));
            var known = Problems.of(Problem.N_QUEENS);
            Map<String, Object> own = Map.of("id", Optional.of("other-1"), "parts", parts.build());
            var problem = (ProblemDefinition) java.lang.reflect.Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {ProblemDefinition.class},
                    (proxy, method, arguments) -> own.containsKey(method.getName())
                            ? own.get(method.getName())
                            : method.invoke(known, arguments));
            var inspected = Inspection.of(set, known, Optional.empty());
            var suite = new Inspection(problem, 12, inspected.tests(), List.of(), List.of());
            assertThat(format.pack(Parcel.of(set, suite, ODD)))
                    .asString(UTF_8)
                    .contains("queens problem=other-1 max_n=12", "0.25")
                    .containsAnyOf("accept_score: 100", "score: 100", "[100]", "points: 100");
        }
    }
}
