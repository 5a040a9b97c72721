package queens.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.FolderLock;
import queens.testing.Fixtures;

class SuiteLockTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"suite", ""})
    void aCutCommitIsNotReadUntilItIsFinished(String opened) throws IOException {
        Path suite = Fixtures.write(dir.resolve("suite"), "1.in", "old");
        try (var lock = FolderLock.of(suite);
                var batch = new FileBatch(lock)) {
            batch.add(suite.resolve("1.in"), "new".getBytes(UTF_8));
            batch.add(suite.resolve("1.ans"), "new".getBytes(UTF_8));
            // A folder in the place of the second file stops the commit there.
            Files.createDirectory(suite.resolve("1.ans"));
            assertThatThrownBy(batch::commit).hasMessageContaining("cannot finish writing");
            Files.delete(suite.resolve("1.ans"));
        }
        assertThatThrownBy(() -> TestSet.open(dir.resolve(opened)))
                .isInstanceOf(RequestException.class)
                .hasMessageContainingAll("suite is half written", "`queens regenerate ");
        SuiteLock.around(dir.resolve(opened)).close();
        assertThat(Fixtures.snapshot(suite)).isEqualTo(Map.of("1.in", "new", "1.in.bak", "old", "1.ans", "new"));
    }

    @Test
    void aPartOfASuiteSharesItsLock() throws IOException {
        Fixtures.write(dir, SuiteInfo.FILE, "", "secret/1.in", "");
        try (var folder = SuiteLock.around(dir.resolve("secret"));
                var file = SuiteLock.around(dir.resolve("secret/1.in"))) {
            assertThat(List.of(folder.folder(), file.folder())).containsOnly(dir.toRealPath());
        }
    }

    @Test
    void aLockThatCannotBeTakenIsARefusedRequest() throws IOException {
        Fixtures.write(dir, ".queens-journal", "nonsense");
        assertThatThrownBy(() -> SuiteLock.around(dir))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining("is damaged");
    }
}
