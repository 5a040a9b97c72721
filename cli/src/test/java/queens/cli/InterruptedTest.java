package queens.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** The commands that change a suite, after one of them was stopped. */
class InterruptedTest {
    @TempDir
    Path dir;

    private Map<String, String> generate(Path suite, int seed, int count) throws IOException {
        Cli.run("generate", "--out", suite, "--seed", seed, "--max-n", 5, "--count", count)
                .expect(0);
        return Fixtures.snapshot(suite);
    }

    @ParameterizedTest
    @ValueSource(strings = {"generate --force --out", "regenerate", "validate --fix"})
    void theNextWriterFinishesTheCommitFirst(String command) throws IOException {
        Path suite = dir.resolve("suite");
        var old = generate(suite, 1, 8);
        var wanted = generate(dir.resolve("wanted"), 7, 12);
        try (var lock = FolderLock.of(suite);
                var batch = new FileBatch(lock)) {
            for (var file : wanted.entrySet()) {
                batch.add(suite.resolve(file.getKey()), file.getValue().getBytes(ISO_8859_1));
            }
            for (String name : old.keySet()) {
                batch.regard(suite.resolve(name), FileBatch.Earlier.DISPENSABLE);
                if (!wanted.containsKey(name)) {
                    batch.delete(suite.resolve(name));
                }
            }
            Path blocked = suite.resolve("suite.properties");
            Files.delete(blocked);
            Files.createDirectory(blocked);
            assertThatThrownBy(batch::commit).hasMessageContaining("cannot finish");
            Files.delete(blocked);
            Files.writeString(blocked, old.get("suite.properties"));
        }
        assertThat(Cli.run("regenerate", suite, "--check").refusal()).contains("half written");
        assertThat(Cli.run("validate", suite.resolve("secret")).refusal()).contains("half written");
        Cli.run((Object[]) (command.replace(' ', '|') + "|" + suite).split("\\|", -1))
                .expect(0);
        assertThat(Fixtures.snapshot(suite)).isEqualTo(wanted);
    }

    @Test
    void aRefusedRequestLeavesNoFolder() {
        assertThat(Cli.run("generate", "--out", dir.resolve("a/b"), "--count", 1)
                        .refusal())
                .contains("at least");
        assertThat(dir).isEmptyDirectory();
    }

    @Test
    void aReadOnlyFolderWithNothingToChangeIsFine() throws IOException {
        Needs.posix();
        Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.ans", "2\n");
        Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("r-x------"));
        assertThat(Cli.run("regenerate", dir).expect(0)).contains("all up to date");
        assertThat(Cli.run("validate", "--fix", dir).expect(0)).contains("1 canonical");
        Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aFileThatIsNamedTwiceIsFixedOnce() throws IOException {
        Fixtures.write(dir, "a/1.in", Fixtures.OPEN_4 + "\n");
        Cli.run("validate", "--fix", dir.resolve("a/1.in"), dir, dir.resolve("a"))
                .expect(0);
        assertThat(Fixtures.snapshot(dir))
                .isEqualTo(Map.of("a/1.in", Fixtures.OPEN_4, "a/1.in.bak", Fixtures.OPEN_4 + "\n"));
    }
}
