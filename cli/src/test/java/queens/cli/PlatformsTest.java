package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static queens.cli.Course.RIGHT;
import static queens.cli.Course.WRONG;
import static queens.cli.Course.scores;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;

/** Downloads as each platform names them. */
class PlatformsTest {
    private static final String USES_HEADER =
            "#include <stdio.h>\n#include \"%s\"\nint main(void) { printf(\"%%d\", TWO); return 0; }";
    private Course course;

    @BeforeEach
    void start(@TempDir Path dir) throws IOException {
        course = new Course(dir);
    }

    @Test
    void canvasTellsNamesakesApartAndGivesFilesTheirNamesBack() throws IOException {
        var rows = course.roster(
                        "Student,ID,SIS User ID,Section\n    Points Possible,,,\n张伟,41,a1,1\n张伟,42,a2,1\n\"Ng, Cat\",43,a3,1\n\"Oak, Dan\",44,a4,1\n\"Student, Test\",49,,1\n")
                .handIn(
                        1,
                        "张伟_41_9001_main.c",
                        USES_HEADER.formatted("two.h"),
                        "张伟_41_9002_two-3.h",
                        "#define TWO 2",
                        "张伟_LATE_42_9003_q.c",
                        WRONG,
                        "ngcat_43_9004_m.c",
                        USES_HEADER.formatted("lab-1.h"),
                        "ngcat_43_9005_lab-1.h",
                        "#define TWO 2",
                        "oakdan_77_9006_q.c",
                        RIGHT)
                .rows();
        assertThat(scores(rows)).isEqualTo("a1=100 a2=0 a3=100 a4= oakdan=100");
        assertThat(rows).extracting(row -> row.get("late")).containsExactly("", "yes", "", "", "");
    }

    @Test
    void twoLoginsAreNeverOneStudent() throws IOException {
        assertThat(scores(course.roster("id,name\n260101,张伟")
                        .handIn(1, "张伟_41_9001_q.c", RIGHT, "张伟_42_9002_q.c", WRONG)
                        .rows()))
                .isEqualTo("260101= 张伟_41=100 张伟_42=0");
    }

    @Test
    void peoplesOwnNamesThatLookLikeCanvasStillMatch() throws IOException {
        assertThat(scores(course.roster("id\n260101\n260102")
                        .handIn(1, "lab_3_260101_q.c", RIGHT, "lab_3_260102_q.c", WRONG)
                        .rows()))
                .isEqualTo("260101=100 260102=0");
    }

    @Test
    void entryTimesOfAPlatformMeanNothing() throws IOException {
        assertThat(scores(course.handIn(1, "Amy_5_assignsubmission_file_/a.c", RIGHT)
                        .handIn(9, "Amy_5_assignsubmission_file_/b.c", RIGHT + "\n")
                        .rows("--json", course.dir.resolve("r.json"))))
                .isEqualTo("Amy=100");
        assertThat(course.dir.resolve("r.json")).content().doesNotContain("file time");
    }

    @Test
    void moodleMatchesByParticipantAndJudgesOnlineText() throws IOException {
        var rows = course.roster(
                        "Identifier,Full name,Status,Grade\nParticipant 501,Wei,Submitted - 2 days late,\nParticipant 502,Wei,Submitted,\n")
                .handIn(
                        1,
                        "Wei_501_assignsubmission_onlinetext/onlinetext.html",
                        "<p>My answer:</p>\n<p>#include &lt;stdio.h&gt;</p><p>int main()&nbsp;{<br>puts(&quot;2&quot;); }</p>",
                        "Wei_502_assignsubmission_file_q.c",
                        WRONG)
                .rows("--late-penalty", "25");
        assertThat(scores(rows)).isEqualTo("Participant 501=75 Participant 502=0");
        assertThat(rows.get(0).get("adjustment")).isEqualTo("25% off 100 for late work");
    }

    @Test
    void blackboardsLatestAttemptIsJudgedEvenIfItIsWorse() throws IOException {
        String amy = "Lab_1_a_lin_attempt_2026-10-0";
        String bob = "Lab_1_lin_尝试_2026-10-0";
        var rows = course.roster(
                        "Last Name,First Name,Username,Student ID,Availability\nLin,Amy,a_lin,1001,Yes\nLin,Bob,lin,1002,Yes\nNg,Cat,cng,1003,Yes\n")
                .handIn(
                        1,
                        amy + "1-10-00-00_q.c",
                        RIGHT,
                        amy + "2-10-00-00_q.c",
                        WRONG,
                        bob + "1-10-00-00_main.py",
                        "import two",
                        bob + "1-10-00-00_two.py",
                        "print(2)",
                        bob + "3-10-00-00_report.pdf",
                        "%PDF",
                        "Lab_1_cng_attempt_2026-10-01-10-00-00.txt",
                        "Name: Cat Ng (cng)\nSubmission Field:\n" + RIGHT + "\nComments:\nNone.\n")
                .rows();
        assertThat(scores(rows)).isEqualTo("1001=0 1002=100 1003=100");
        assertThat(rows.get(0).get("message")).contains("2026-10-02 10:00:00, the latest of 2");
        assertThat(rows.get(1).get("message")).contains("the later one of 2026-10-03 10:00:00 has no program");
    }

    @Test
    void repositoriesMatchAColumnOfAccounts() throws IOException {
        assertThat(scores(course.roster("identifier,github_username,name\n1001,Wizz87,Amy\n1002,darth-b,\n1003,c,Cat\n")
                        .handIn(
                                1,
                                "all/lab-1-wizz87/main.c",
                                RIGHT,
                                "all/lab-1-darth-b/main.c",
                                WRONG,
                                "all/lab-1-x-c/main.c",
                                RIGHT)
                        .rows()))
                .isEqualTo("1001=100 1002=0 1003= lab-1-x-c=100");
    }

    @Test
    void theLatestFileIsJudgedAndItsModulesStay() throws IOException {
        var rows = course.roster("id,name\n260101,Amy\n260102,Bob\n260103,Cat")
                .handIn(1, "260101_2nqueens.c", RIGHT, "bob_main.py", "import bob_two", "Cat/2nqueens.c", RIGHT + "\n")
                .handIn(9, "260101_fixed.c", WRONG, "bob_two.py", "print(2)", "Cat/again.c", RIGHT)
                .rows();
        assertThat(scores(rows)).isEqualTo("260101= 260102=100 260103=100");
        assertThat(rows.get(0).get("held")).contains("260101_2nqueens.c would score 100%");
        assertThat(rows.get(0).get("message"))
                .contains("judged 260101_fixed.c, the latest by file time, not 260101_2nqueens.c");
        assertThat(rows.get(2).get("message")).contains("judged Cat/again.c, not Cat/2nqueens.c");
    }

    static Stream<Arguments> documents() throws IOException {
        String word = Stream.of(
                        "实验三 2n皇后",
                        "思路：用 dfs(r) 回溯 {见下}",
                        "#include &lt;stdio.h&gt;",
                        "// 主函数",
                        "int main()",
                        "{",
                        "puts(“2”);",
                        "}",
                        "运行结果(略)",
                        "It works (see above)")
                .map(line -> "<w:p><w:r><w:t>" + line + "</w:t></w:r></w:p>")
                .collect(Collectors.joining());
        return Stream.of(
                Arguments.of("代码.txt", ("我的代码：\r\n" + RIGHT + "谢谢老师").getBytes(Fixtures.GBK)),
                Arguments.of("未命名1", "#include <iostream>\nint main() { std::cout << 2; }"),
                Arguments.of("two.txt", "First try\n" + WRONG + "Second try\n" + RIGHT),
                Arguments.of("python.txt", "My code\ndef main():\n    input()\n\n    print(2)\nmain()\nThat is all."),
                Arguments.of(
                        "java.md",
                        "# Lab\n```java\npublic class A {\n public static void main(String[] a) { System.out.println(2); }\n}\n```"),
                Arguments.of(
                        "q.ipynb",
                        "{\"cells\":[{\"cell_type\":\"markdown\",\"source\":\"x y\"},{\"cell_type\":\"code\",\"source\":[\"%time\\n\",\"print(2)\"]}]}"),
                Arguments.of(
                        "报告.docx", Fixtures.zip(UTF_8, "word/document.xml", "<w:document>" + word + "</w:document>")),
                Arguments.of("pasted.doc", "<html><body>" + RIGHT + "</body></html>"),
                Arguments.of("答案.doc", "<html><body><pre>" + RIGHT.replace("<", "&lt;") + "</pre></body></html>"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("documents")
    void codeInADocumentIsJudgedWithANote(String name, Object content) throws IOException {
        var row =
                course.handIn(1, "Amy/" + name, content, "Bob.c", WRONG).rows().get(0);
        assertThat(row).containsEntry("verdict", "AC");
        assertThat(row.get("message")).contains("the code in " + name + " was judged");
    }

    @Test
    void aSourceOutranksADocumentAndWhatCannotBeReadIsListed() throws IOException {
        var run = course.handIn(
                        1,
                        "Amy/a.c",
                        WRONG,
                        "Amy/b.txt",
                        RIGHT,
                        "Bob.pdf",
                        "%PDF",
                        "Cat.rar",
                        "Rar!junk",
                        "Dan.docx",
                        Fixtures.zip(UTF_8, "a", "b"))
                .grade("--csv", "-");
        assertThat(run.csv(0))
                .extracting(row -> row.get("verdict") + row.get("held").replaceFirst(":.*", ""))
                .containsExactly("WAother-program", "CEunreadable", "CEunreadable", "CEunreadable");
        assertThat(run.err())
                .contains(
                        "refused Cat.rar: it is not a zip, 7z, rar or tar archive, or is damaged",
                        "Dan.docx cannot be read");
    }

    @ParameterizedTest
    @CsvSource({
        "0102.c,the id's last digits",
        "qianerduo.c,the name in pinyin",
        "钱二多的作业.c,the name but for one character",
        "2026001102.c,the id but for one digit",
        "未命名1.c,named in a comment"
    })
    void aNearMissIsSuggestedAndNeverApplied(String name, String why) throws IOException {
        var rows = course.roster("学号,姓名\n2026010101,赵一鸣\n2026010102,钱二朵")
                .handIn(1, name, (why.contains("comment") ? "// 2026010102\n" : "") + RIGHT)
                .rows();
        assertThat(rows).extracting(row -> row.get("verdict")).containsExactly("MISSING", "MISSING", "AC");
        assertThat(rows.get(2).get("message")).endsWith("perhaps from 2026010102 钱二朵 (" + why + ")");
    }
}
