package queens.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;
import queens.testing.Needs;

class FileBatchTest {
    @TempDir
    Path dir;

    @Test
    void aFailureWhileStagingChangesNothing() throws IOException {
        var before = Fixtures.snapshot(Fixtures.write(dir, "a", "old", "file", ""));
        try (var batch = new FileBatch()) {
            batch.add(dir.resolve("a"), "new".getBytes(UTF_8));
            assertThatThrownBy(() -> batch.add(dir.resolve("file/b"), new byte[1]))
                    .hasMessageContaining("cannot write");
        }
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }

    @Test
    void replacingKeepsPermissionsAndLinks() throws IOException {
        Needs.posix();
        Path file = Fixtures.write(dir, "a", "old").resolve("a");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        FileBatch.write(Files.createSymbolicLink(dir.resolve("link"), file), "new".getBytes(UTF_8));
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aReportClearsOnlyOldLeftoversBesideIt() throws IOException {
        Fixtures.write(dir, ".queens-a.tmp", "", ".queens-b.tmp", "", "old.tmp", "");
        Files.setLastModifiedTime(dir.resolve(".queens-a.tmp"), FileTime.fromMillis(0));
        Files.setLastModifiedTime(dir.resolve("old.tmp"), FileTime.fromMillis(0));
        FileBatch.write(dir.resolve("report"), new byte[0]);
        assertThat(Fixtures.snapshot(dir)).containsOnlyKeys(".queens-b.tmp", "old.tmp", "report");
    }
}
