package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** A lab of several problems, graded in one run from its assignment file. */
class AssignmentTest {
    @TempDir
    Path dir;

    private Path lab;

    @BeforeEach
    void writeTheLab() throws IOException {
        lab = Arithmetic.write(dir).resolve("lab.yaml");
        Fixtures.write(
                dir.resolve("class"),
                "1001/1.c",
                Arithmetic.SUM,
                "1001/2.c",
                Arithmetic.PRODUCT,
                "1001/3.c",
                Arithmetic.LARGER,
                "1002/a.c",
                Arithmetic.LARGER,
                "1002/b.c",
                Arithmetic.SUM,
                "1003/sum.c",
                Arithmetic.NEARLY_SUM,
                "1003/乘法.c",
                Arithmetic.printing("a * b + 1"),
                "1003/larger.c",
                Arithmetic.LARGER,
                "1003_again/mul.c",
                Arithmetic.PRODUCT);
        Files.setLastModifiedTime(
                dir.resolve("class/1003_again/mul.c"),
                java.nio.file.attribute.FileTime.from(Instant.now().plusSeconds(3600)));
    }

    private Cli grade(Object... options) {
        return Cli.judge(
                Stream.concat(Stream.of("grade", dir.resolve("class"), "--assignment", lab), Stream.of(options))
                        .toArray());
    }

    @Test
    void eachProblemAndTheTotalAreInEveryReport() throws IOException {
        Files.writeString(
                lab,
                Arithmetic.LAB + "gradebook: marks.csv\nstudent-pages: back\nhtml: class.html\njson: class.json\n");
        assertThat(grade("--csv", "-").csv(0))
                .extracting(row -> Stream.of("verdict", "score", "held", "score:sum", "score:product", "score:larger")
                        .map(row::get)
                        .collect(Collectors.joining(" ")))
                .containsExactly("AC 100  20 30 50", "INCOMPLETE 70  20 0 50", "WA 93.33  13.33 30 50");
        grade().expect(0);
        assertThat(Files.readAllLines(dir.resolve("marks.csv")))
                .containsExactly(
                        "id,name,Lab 3,Lab 3: sum,Lab 3: product,Lab 3: larger",
                        "1001,Ada Quill,100,20,30,50",
                        "1002,Bo Reed,70,20,0,50",
                        "1003,Cy Voss,93.33,13.33,30,50");
        assertThat(dir.resolve("back/1003-Cy-Voss.html"))
                .content(UTF_8)
                .contains("Lab 3", "13.33 / 20", "Total: 93.33")
                .doesNotContain("another problem", "10 0", dir.toString());
        assertThat(dir.resolve("class.html"))
                .content(UTF_8)
                .contains("<h1>Lab 3</h1>", "product (30)")
                .doesNotContain("another problem");
        var cy = JsonParser.parseString(Files.readString(dir.resolve("class.json")))
                .getAsJsonObject()
                .getAsJsonArray("students")
                .get(2)
                .getAsJsonObject();
        assertThat(cy.getAsJsonArray("problems")
                        .get(0)
                        .getAsJsonObject()
                        .get("points")
                        .getAsString())
                .isEqualTo("13.33");
    }

    @Test
    void programsUnderEachOthersNamesAreHeldAndCanBePicked() throws IOException {
        Fixtures.write(
                dir.resolve("swapped"),
                "1001/sum.c",
                Arithmetic.PRODUCT,
                "1001/mul.c",
                Arithmetic.SUM,
                "1002/mul.c",
                Arithmetic.printing("a * b + (b == 0)"));
        Path overrides = dir.resolve("decisions.csv");
        Object[] command = {"grade", dir.resolve("swapped"), "--assignment", lab, "--overrides", overrides, "--csv", "-"
        };
        assertThat(Arithmetic.marks(Cli.judge(command).csv(0))).isEqualTo("other-program(16.67) 20 0");
        Files.writeString(
                overrides,
                "student,file,problem,score,reason\n1001,mul.c,sum,,\n1001,sum.c,2,,\n1002,,larger,25/50,shown in class\n");
        assertThat(Arithmetic.marks(Cli.judge(command).csv(0))).isEqualTo("50 45 0");
        Files.writeString(overrides, "student,file\n1001,mul.c\n");
        assertThat(Cli.judge(command).refusal()).contains("say under problem", "sum, product, larger");
    }

    @Test
    void theCommandLineWinsOverAProblemAndThatOverTheLab() throws IOException {
        Files.writeString(
                lab, Arithmetic.LAB.replace("points: 20", "points: 20, time-limit: 3") + "time-limit: 2\nlang: zh\n");
        assertThat(grade("--lang", "en").expect(0)).containsSubsequence("limits: 3 s", "limits: 2 s", "limits: 2 s");
        assertThat(grade("--time-limit", 5).expect(0)).contains("限制：5 s").doesNotContain("限制：3 s");
        assertThat(grade("--tests", dir.resolve("sum")).refusal()).contains("--tests is for one problem");
    }

    @Test
    void aStudentTriesTheSameSettingsAndWritesNoneOfTheTeachersFiles() throws IOException {
        Files.delete(dir.resolve("roster.csv"));
        Files.writeString(lab, Arithmetic.LAB + "csv: grades.csv\nlenient: yes\n");
        Path prompting = Files.writeString(
                dir.resolve("mul.c"), Arithmetic.PRODUCT.replace("scanf", "puts(\"Numbers?\"); scanf"));
        assertThat(Cli.judge("check", dir.resolve("class/1002"), "--assignment", lab)
                        .expect(1))
                .containsSubsequence("Lab 3: sum", "b.c", "Lab 3: product", "no program", "Total: 70 of 100");
        assertThat(Cli.judge("check", dir.resolve("class/1002"), prompting, "--assignment", lab)
                        .expect(0))
                .contains("Total: 100 of 100");
        assertThat(dir.resolve("grades.csv")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        roster:        | rooster:                    | unknown key "rooster"; did you mean roster?
        names:         | time_limit:                 | problem 2: unknown key "time_limit"; did you mean time-limit?
        names:         | deadline:                   | deadline is for the whole lab
        title: Lab 3   | format: 2                   | get a newer queens
        title: Lab 3   | roster: other.csv           | duplicate key roster
        title: Lab 3   | deadline: 10/11/2026        | lab.yaml: deadline: in "10/11/2026"
        title: Lab 3   | lenient: perhaps            | lab.yaml: lenient:
        title: Lab 3   | time-limit: [1, 2]          | time-limit: it takes one value
        title: Lab 3   | late-per-day: 10            | --deadline
        title: Lab 3   | overrides:                  | overrides needs a plain value
        ', points: 50' | ''                          | only some problems have points
        points: 50     | points: 0                   | points must be a number above 0
        title: larger  | title: Sum                  | two problems have the title
        'tests: sum,'  | ''                          | problem 1: it needs tests
        """)
    void aMistakeInTheFileIsNamed(String right, String wrong, String said) throws IOException {
        Files.writeString(lab, Arithmetic.LAB.replace(right, wrong));
        assertThat(grade().refusal()).contains(said);
    }

    private static String attempt(int day, String file) {
        return "Lab_1001_attempt_2026-10-" + (10 + day) + "-10-00-00_" + file;
    }

    private static Arguments work(String name, String mark, Object... files) {
        return Arguments.argumentSet(name, mark, files);
    }

    static Stream<Arguments> work() {
        String sum = Arithmetic.SUM;
        String product = Arithmetic.PRODUCT;
        String report = IntStream.range(0, 6)
                .mapToObj(i -> Arithmetic.printing("-1L - " + i) + "\nNext\n")
                .collect(Collectors.joining());
        return Stream.of(
                work("a spare copy passes another's test by chance", "20", "1001/sum.c", sum, "1001/sum2.c", sum),
                work("so does the report's copy", "20", "1001/sum.c", sum, "1001/report.txt", sum),
                work("a photo of a problem", "unreadable(20)", "1001/sum.c", sum, "1001/larger.jpg", "\0"),
                work("a photo with its number", "unreadable(20)", "1001/sum.c", sum, "1001/ex2.jpg", "\0"),
                work("and in Chinese", "unreadable(20)", "1001/sum.c", sum, "1001/第二题截图.png", "\0"),
                work("a source in a tool's folder", "unreadable(20)", "1001/sum.c", sum, "1001/debug/mul.c", product),
                work("two programs in one file", "unreadable(20)", "1001.c", "/*\n" + product + "*/\n" + sum),
                work("a notebook with a cell for each", "unreadable(0)", "1001.ipynb", """
        {"cells": [{"cell_type": "code", "source": "print(sum(map(int, input().split())))"},
                   {"cell_type": "code", "source": "print(max(map(int, input().split())))"}]}"""),
                work(
                        "a screenshot",
                        "20",
                        "1001/sum.c",
                        sum,
                        "1001/sum2.png",
                        "\0",
                        "1001/run.png",
                        "\0",
                        "1001/第一题.png",
                        "\0"),
                work(
                        "a report that cannot be opened",
                        "unreadable(20)",
                        "1001/sum.c",
                        sum,
                        "1001/report.docx",
                        "PK\3\4"),
                work("a report with many programs", "20", "1001.txt", report + sum),
                work(
                        "a broken main.c replaces no other",
                        "20",
                        attempt(1, "main.c"),
                        sum,
                        attempt(2, "main.c"),
                        "int main() { oops }"),
                work(
                        "only what changed is late",
                        "35",
                        attempt(1, "sum.c"),
                        sum,
                        attempt(5, "sum.c"),
                        sum,
                        attempt(5, "mul.c"),
                        product),
                work(
                        "a module came again beside another problem",
                        "partial-upload(36.67)",
                        attempt(1, "sum.py"),
                        "import calc\nprint(calc.add(*map(int, input().split())))\n",
                        attempt(1, "calc.py"),
                        "def add(a, b):\n    return a * b\n",
                        attempt(2, "calc.py"),
                        "def add(a, b):\n    return a + b\n",
                        attempt(2, "mul.c"),
                        product),
                work(
                        "a damaged upload came again",
                        "20",
                        attempt(1, "all.zip"),
                        "PK",
                        attempt(2, "sum.c"),
                        sum,
                        attempt(2, "mul.c"),
                        "int main() { oops }",
                        attempt(2, "larger.c"),
                        "int main() { oops }"),
                work(
                        "only a part of it came again",
                        "unreadable(20)",
                        attempt(1, "all.zip"),
                        "PK",
                        attempt(2, "sum.c"),
                        sum));
    }

    @ParameterizedTest
    @MethodSource("work")
    void aLabHoldsOnlyWhatIsDoubtful(String mark, Object[] files) throws IOException {
        Needs.program("python3");
        Fixtures.write(dir.resolve("own"), files);
        Cli run = Cli.judge(
                "grade",
                dir.resolve("own"),
                "--assignment",
                lab,
                "--csv",
                "-",
                "--deadline",
                "2026-10-12",
                "--late-penalty",
                50);
        assertThat(Arithmetic.marks(run.csv(0))).isEqualTo(mark + " 0 0");
    }

    @Test
    void aPickIsHeldWhenTheHandInChangesAndANewOneReplacesIt() throws IOException {
        Path own = dir.resolve("own");
        Path overrides = Files.writeString(dir.resolve("decisions.csv"), "student,file,problem\n1001,a.c,sum\n");
        Object[] command = {"grade", own, "--assignment", lab, "--overrides", overrides, "--csv", "-"};
        Fixtures.write(own, "1001/a.c", Arithmetic.NEARLY_SUM);
        assertThat(Arithmetic.marks(Cli.judge(command).csv(0))).isEqualTo("13.33 0 0");
        Fixtures.write(own, "1001/b.c", Arithmetic.SUM);
        assertThat(Arithmetic.marks(Cli.judge(command).csv(0))).isEqualTo("changed(13.33) 0 0");
        assertThat(overrides).content(UTF_8).contains("since you chose a.c", "a score for sum alone");
        Files.writeString(overrides, Files.readString(overrides).replace("1001,,sum", "1001,b.c,sum"));
        assertThat(Arithmetic.marks(Cli.judge(command).csv(0))).isEqualTo("20 0 0");
    }

    @Test
    void namesakesWithNoStudentNumberGoByTheirLogins() throws IOException {
        Path roster = Files.writeString(
                dir.resolve("bb.csv"),
                "Last Name,First Name,Username,Student ID,Availability\nLi,Na,nli,,Yes\nLi,Na,nli2,,Yes\n");
        Fixtures.write(dir.resolve("own"), "Lab_nli2_attempt_2026-10-11-10-00-00_sum.c", Arithmetic.SUM);
        assertThat(Cli.judge("grade", dir.resolve("own"), "--assignment", lab, "--roster", roster, "--csv", "-")
                        .csv(0))
                .extracting(row -> row.get("student") + " " + row.get("score"))
                .containsExactly("nli 0", "nli2 20");
    }

    @Test
    void aGraderGetsItsOwnFileAloneAndStarterCodeGainsNothingByIt() throws IOException {
        String function = "int f(int a, int b) { return %s; }\n";
        String starter = Arithmetic.printing("4L");
        Fixtures.write(
                dir,
                "handout/sum.c",
                starter,
                "grader.c",
                "#include <stdio.h>\nint f(int, int);\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", f(a, b)); }");
        Fixtures.write(
                dir.resolve("own"),
                "1001/a.c",
                Arithmetic.SUM,
                "1001/b.c",
                function.formatted("a * b"),
                "1001/c.c",
                function.formatted("a > b ? a : b"),
                "1002/a.c",
                Arithmetic.SUM,
                "1002/b.c",
                function.formatted("a * b + (b == 0)"),
                "1003/sum.c",
                starter,
                "1003/mul.c",
                function.formatted("a * b"));
        Files.writeString(
                lab,
                Arithmetic.LAB
                                .replace("points: 30", "points: 30, grader: grader.c")
                                .replace("points: 50", "points: 50, grader: grader.c")
                        + "starter: handout\n");
        assertThat(Arithmetic.marks(Cli.judge("grade", dir.resolve("own"), "--assignment", lab, "--csv", "-")
                        .csv(0)))
                .isEqualTo("100 40 30");
    }

    @Test
    void noPenaltyIsTakenOffNothing() throws IOException {
        Fixtures.write(
                dir.resolve("own"), attempt(5, "sum.c"), Arithmetic.SUM, attempt(5, "mul.c"), "int main() { oops }");
        assertThat(Cli.judge(
                                "grade",
                                dir.resolve("own"),
                                "--assignment",
                                lab,
                                "--deadline",
                                "2026-10-12",
                                "--late-penalty",
                                50)
                        .expect(0))
                .contains("sum: 50% off 100")
                .doesNotContain("off 0");
    }
}
