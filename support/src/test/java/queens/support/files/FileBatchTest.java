package queens.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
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
        assertThat(Files.getPosixFilePermissions(dir.resolve("link.before")))
                .isEqualTo(Files.getPosixFilePermissions(file));
    }

    @Test
    void onlyUnchangedOutputOfOursIsReplacedWithoutACopy() throws IOException {
        Path file = Fixtures.write(dir, "a.csv", "theirs").resolve("a.csv");
        assertThat(FileBatch.write(file, "one".getBytes(UTF_8)))
                .singleElement()
                .asString()
                .contains("a.before.csv", "to go back");
        assertThat(FileBatch.write(file, "two".getBytes(UTF_8))).isEmpty();
        Files.writeString(file, "edited");
        FileBatch.write(file, "three".getBytes(UTF_8));
        assertThat(Fixtures.snapshot(dir))
                .isEqualTo(Map.of("a.csv", "three", "a.before.csv", "theirs", "a.before-2.csv", "edited"));
    }

    @Test
    void theCopiesOfOneCommitShareANumberAndDeletingKeepsOneToo() throws IOException {
        Fixtures.write(
                dir, "1.ans", "a", "1.ans.bak", "older", "2.ans", "b", "3.ans", "same", "4.ans", "", "5.ans", "made");
        try (var lock = FolderLock.of(dir);
                var batch = new FileBatch(lock)) {
            batch.add(dir.resolve("1.ans"), "new".getBytes(UTF_8));
            batch.delete(dir.resolve("2.ans"));
            batch.add(dir.resolve("3.ans"), "same".getBytes(UTF_8));
            batch.add(dir.resolve("4.ans"), "filled".getBytes(UTF_8));
            batch.add(dir.resolve("5.ans"), "remade".getBytes(UTF_8), FileBatch.Earlier.DISPENSABLE);
            assertThat(batch.commit()).singleElement().asString().contains("2 files", "take .bak2 out");
        }
        assertThat(Fixtures.snapshot(dir))
                .isEqualTo(Map.of(
                        "1.ans",
                        "new",
                        "1.ans.bak",
                        "older",
                        "1.ans.bak2",
                        "a",
                        "2.ans.bak2",
                        "b",
                        "3.ans",
                        "same",
                        "4.ans",
                        "filled",
                        "5.ans",
                        "remade"));
    }

    @Test
    void aProgramThatIsStoppedLeavesNoStagedFile() throws Exception {
        var stopped = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        StopsMidway.class.getName(),
                        dir.toString())
                .start();
        assertThat(stopped.waitFor()).as("the files that it had staged").isEqualTo(2);
        assertThat(dir).isEmptyDirectory();
    }

    static final class StopsMidway {
        public static void main(String[] arguments) throws IOException {
            var batch = new FileBatch();
            batch.add(Path.of(arguments[0], "a.zip"), new byte[1]);
            batch.add(Path.of(arguments[0], "b.zip"), new byte[1]);
            System.exit(new File(arguments[0]).list().length);
        }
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
