package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecCommandTest {
    @Test
    void aDraftIsPrintedFromAFolderAZipOrOneInput(@TempDir Path folder) throws IOException {
        Path tests = Files.createDirectory(folder.resolve("tests"));
        Files.writeString(tests.resolve("1.in"), "\uFEFF3\r\n5 -2 7 \r\n");
        Files.writeString(tests.resolve("2.in"), "1\n1000000000");
        String draft = Cli.run("spec", tests).expect(0);
        assertThat(draft)
                .startsWith("# A draft, guessed from 2 inputs.")
                .contains("\nn\na_1 ... a_n\n\n# Guesses: ")
                .endsWith("\n1 <= n <= 3\n-2 <= a_i <= 10^9\n");
        assertThat(tests.toFile().list()).containsExactlyInAnyOrder("1.in", "2.in");

        Path zip = folder.resolve("tests.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of("1.in", "1.ans", "2.in", "2.ans")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(name.endsWith(".in") ? Files.readAllBytes(tests.resolve(name)) : new byte[] {'0'});
            }
        }
        assertThat(Cli.run("spec", zip).expect(0)).isEqualTo(draft);
        assertThat(Cli.run("spec", "--lang", "zh", tests.resolve("1.in")).expect(0))
                .contains("# 猜测")
                .endsWith("\n-2 <= a_i <= 7\n");
        assertThat(Cli.run("spec", folder.resolve("absent")).refusal()).contains("absent");
    }
}
