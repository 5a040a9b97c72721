package queens.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainFolderTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({
        "'', 1.in, 1.ans",
        "2.in 2.out 10.in 10.out, 11.in, 11.out",
        "input09.txt output09.txt, input10.txt, output10.txt",
        "p1001_01.in p1001_01.ans p1001_02.ans, p1001_03.in, p1001_03.ans",
        "in/1.in out/1.out, in/2.in, out/2.out",
        "sample/7.in sample/7.ans secret/1.in secret/1.ans, secret/2.in, secret/2.ans",
        "small.in small.out, 1.in, 1.out"
    })
    void aNewTestIsNamedLikeTheLastAndAddedOnce(String files, String input, String answer) throws IOException {
        Path folder = dir.resolve("tests");
        for (String name : files.isEmpty() ? List.<String>of() : List.of(files.split(" "))) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name);
        }

        PlainFolder.requireAddable(folder);
        assertThat(PlainFolder.add(folder, Content.of("1 2\n"), Content.of("3\n")))
                .isEqualTo(folder.resolve(input))
                .hasContent("1 2");
        assertThat(folder.resolve(answer)).hasContent("3");
        assertThat(PlainFolder.add(folder, Content.of("1 2\r\n"), Content.of("3\n")))
                .isEqualTo(folder.resolve(input));
    }

    @Test
    void aPackageIsRefused() throws IOException {
        Files.writeString(dir.resolve("init.yml"), "test_cases:\n- {in: 1.in, out: 1.out, points: 1}\n");
        Files.writeString(dir.resolve("1.in"), "1");
        Files.writeString(dir.resolve("1.out"), "1");

        assertThatThrownBy(() -> PlainFolder.requireAddable(dir)).hasMessageContaining("init.yml decides");
    }
}
