package queens.suite.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.LeftBehind;
import queens.suite.TestSet;
import queens.suite.parts.Part;

class PickTest {
    @TempDir
    Path dir;

    private Path contest() throws IOException {
        return Opened.write(
                dir,
                "a/problem.yaml",
                "name: Long Sum",
                "a/data/secret/1*",
                "b/problem.yaml",
                "title: Long Path",
                "b/testdata/config.yaml",
                "",
                "b/testdata/1*",
                "c/problem.json",
                "{\"title\": \"迷宫\"}",
                "c/testcase/1*");
    }

    @Test
    void withoutAPickTheProblemsAreListed() {
        assertThatThrownBy(() -> TestSet.open(contest()))
                .hasMessageContaining("--pick")
                .hasMessageEndingWith("\n  1  Long Sum\n  2  Long Path\n  3  迷宫");
    }

    @ParameterizedTest
    @CsvSource({"2, Long Path", "long sum, Long Sum", "c, 迷宫", "path, Long Path"})
    void picksByNumberTitleOrFolder(String pick, String title) throws IOException {
        try (var set = TestSet.open(contest(), Optional.of(pick))) {
            assertThat(set.parts().title()).isEqualTo(title);
            assertThat(set.tests()).hasSize(1);
            assertThat(LeftBehind.in(set, List.of(), EnumSet.allOf(Part.class))).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"4, none of its problems", "Long, fits several"})
    void aPickMustNameOneProblem(String pick, String reason) {
        assertThatThrownBy(() -> TestSet.open(contest(), Optional.of(pick)))
                .hasMessageContaining(reason)
                .hasMessageContaining("2  Long Path");
    }

    @Test
    void picksAnItemOfAnFpsFile() throws IOException {
        String item = "<item><title>%1$s</title><test_input>%1$s</test_input><test_output>1</test_output></item>";
        Opened.write(dir, "p.xml", "<fps>" + item.formatted("A") + item.formatted("B") + "</fps>");
        try (var set = TestSet.open(dir.resolve("p.xml"), Optional.of("2"))) {
            assertThat(set.tests().get(0).input().text()).isEqualTo("B");
        }
    }
}
