package queens.workbench.grade.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.testing.Fixtures;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;

/** Who gets which hand-in. A question mark stands for a row of its own. */
class HandInMatcherTest {
    private static final String LONG_IDS = "学号,姓名\n260101,张三\n260102,李四\n260103,林峰\n260104,王五";
    private static final String SEAT_NUMBERS = "学号,姓名\n1,张三\n2,李四\n3,林峰\n8,王五";

    @TempDir
    Path dir;

    private HandInMatcher match(String rosterText, Object... files) throws IOException {
        var roster = Roster.read(Files.writeString(dir.resolve("roster.csv"), rosterText));
        var matcher = new RosterMatcher(roster);
        var languages = Languages.builtIn();
        try (var tree = FileTree.open(
                Files.write(dir.resolve("class.zip"), Fixtures.zip(UTF_8, files)), FileTree.Links.REFUSE)) {
            return new HandInMatcher(
                    matcher,
                    languages,
                    new HandInFinder(languages, matcher, new InnerArchives()).find(tree, file -> false),
                    Map.of());
        }
    }

    private static Object[] empty(String paths) {
        return Stream.of(paths.split("; ")).flatMap(path -> Stream.of(path, "")).toArray();
    }

    private static String owners(HandInMatcher matched) {
        return matched.rows().stream()
                .flatMap(row -> row.handIns().stream()
                        .map(handIn -> (row.name().isEmpty() ? "?" : row.name()) + "=" + handIn.path()))
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            张林峰.c | ?=张林峰.c
            990001张三.c; 990002张三.c; 990003李四.c | 李四=990003李四.c; ?=990001张三.c; ?=990002张三.c
            1班张林峰.c | ?=1班张林峰.c
            小峰 林_7_assignsubmission_file_/a.c | ?=小峰 林_7_assignsubmission_file_
            林峰 张_7_assignsubmission_file_/a.c | ?=林峰 张_7_assignsubmission_file_
            1班林峰.c; 实验二李四_改.c | 李四=实验二李四_改.c; 林峰=1班林峰.c
            260101_张三.c; 260101_李四.c | 张三=260101_张三.c; ?=260101_李四.c
            1班/作业/张三.c; 1班/作业/李四.c; 2班/作业/王五.c | 张三=1班/作业/张三.c; 李四=1班/作业/李四.c; 王五=2班
            1班(学委 张三)/李四.c; 1班(学委 张三)/王五.c | 李四=1班(学委 张三)/李四.c; 王五=1班(学委 张三)/王五.c
            张三/李四.c; 张三/王五.c; 林峰.c | 林峰=林峰.c; ?=张三
            张三_7_assignsubmission_file_/李四.c; 张三_7_assignsubmission_file_/王五.c | 张三=张三_7_assignsubmission_file_
            补交/260102_李四.c; 补交/260199_赵六.c; 张三.c | 张三=张三.c; ?=补交
            新建文件夹/李四.docx; 新建文件夹/main.c; 张三.c | 张三=张三.c; 李四=新建文件夹
            """)
    void namesAndLongIds(String paths, String expected) throws IOException {
        assertThat(owners(match(LONG_IDS, empty(paths)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            实验3.c; hw2.c; 8皇后.c; 1班.c | ?=1班.c; ?=8皇后.c; ?=hw2.c; ?=实验3.c
            1.c; student2.c; 实验1-3.c; 作业8号.c | 张三=1.c; 李四=student2.c; 王五=作业8号.c; ?=实验1-3.c
            实验1-2.c; 实验2-2.c | 李四=实验1-2.c; 李四=实验2-2.c
            1.c; 实验1-2.c; 实验1-3.c | 张三=1.c; 李四=实验1-2.c; 林峰=实验1-3.c
            3.c; 作业-3.c | 林峰=3.c; ?=作业-3.c
            张三_实验3.c; 2_王五.c | 张三=张三_实验3.c; ?=2_王五.c
            lisi/1.c; 王五/1.c; 王五/2.c | 王五=王五; ?=lisi
            王五/1.c; 王五/2.c | 王五=王五
            实验1/2.c; 实验1/3.c | 李四=实验1/2.c; 林峰=实验1/3.c
            1/李四.c; 1/林峰.c; 2/王五.c | 李四=1/李四.c; 林峰=1/林峰.c; ?=2
            """)
    void seatNumbers(String paths, String expected) throws IOException {
        assertThat(owners(match(SEAT_NUMBERS, empty(paths)))).isEqualTo(expected);
    }

    @Test
    void anIdMayHaveThousandsSeparators() throws IOException {
        assertThat(owners(match("id,name\n\"260,101\",Amy\n260.102,Bob", empty("260101.c; 260102.c"))))
                .isEqualTo("Amy=260101.c; Bob=260102.c");
    }

    @Test
    void eachClassMayHaveAZip() throws IOException {
        assertThat(owners(match(
                        LONG_IDS,
                        "1班.zip",
                        Fixtures.zip(UTF_8, empty("张三.c; 李四.c")),
                        "2班.zip",
                        Fixtures.zip(UTF_8, empty("林峰.c; 王五.c")))))
                .isEqualTo("张三=1班.zip/张三.c; 李四=1班.zip/李四.c; 林峰=2班.zip/林峰.c; 王五=2班.zip/王五.c");
    }
}
