package queens.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.support.MessageException;
import queens.testing.Fixtures;
import queens.testing.Needs;

class FolderLockTest {
    private static final int TURNS = 150;
    private static final List<String> STEPS = List.of("1.in", "1.ans", "a b/3.in", "a b/3.ans", "2.in", "2.ans");
    private static final Map<String, String> NEW =
            Map.of("1.in", "new", "1.ans", "new", "a b/3.in", "new", "a b/3.ans", "new");

    @TempDir
    Path dir;

    /** A second process: it counts, or holds the lock until it is killed. */
    static final class Other {
        private Other() {}

        public static void main(String[] arguments) throws IOException {
            var held = FolderLock.of(Path.of(arguments[0]));
            System.out.println();
            if (arguments[1].equals("hold")) {
                System.in.readAllBytes();
            }
            held.close();
            count(Path.of(arguments[0]));
        }
    }

    private Process start(String mode) throws IOException {
        var process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Other.class.getName(),
                        dir.toString(),
                        mode)
                .start();
        assertThat(process.getInputStream().read()).isPositive();
        return process;
    }

    private static void count(Path folder) throws IOException {
        for (int i = 0; i < TURNS; i++) {
            try (var lock = FolderLock.of(folder);
                    var batch = new FileBatch(lock)) {
                Path file = folder.resolve("count");
                batch.add(
                        file,
                        ("" + (Integer.parseInt(Files.readString(file)) + 1)).getBytes(UTF_8),
                        FileBatch.Earlier.DISPENSABLE);
                batch.commit();
            }
        }
    }

    /** A folder in the place of a step's file stops the commit there. */
    private void cutAt(int step) throws IOException {
        Fixtures.write(dir, "1.in", "old", "1.ans", "old", "2.in", "old", "2.ans", "old");
        Path blocked = dir.resolve(STEPS.get(step));
        try (var lock = FolderLock.of(dir);
                var batch = new FileBatch(lock)) {
            for (String name : STEPS) {
                if (NEW.containsKey(name)) {
                    batch.add(dir.resolve(name), "new".getBytes(UTF_8), FileBatch.Earlier.DISPENSABLE);
                } else {
                    batch.regard(dir.resolve(name), FileBatch.Earlier.DISPENSABLE);
                    batch.delete(dir.resolve(name));
                }
            }
            boolean existed = Files.deleteIfExists(blocked);
            Fixtures.write(blocked, "x", "");
            assertThatThrownBy(batch::commit).hasMessageContaining("cannot finish writing");
            Files.delete(blocked.resolve("x"));
            Files.delete(blocked);
            if (existed) {
                Files.writeString(blocked, "old");
            }
        }
    }

    @Test
    void threadsAndProcessesTakeTurns() throws Exception {
        Fixtures.write(dir, "count", "0");
        var process = start("count");
        var thread = new FutureTask<>(() -> {
            count(dir);
            return 0;
        });
        new Thread(thread).start();
        count(dir);
        assertThat(thread.get() + process.waitFor()).isZero();
        assertThat(Fixtures.snapshot(dir)).isEqualTo(Map.of("count", "" + 3 * TURNS));
    }

    @Test
    void aWriterGivesUpOnALiveHolderAndSucceedsAKilledOne() throws Exception {
        var process = start("hold");
        try {
            assertThatThrownBy(() -> FolderLock.take(dir, true, Duration.ZERO))
                    .isInstanceOf(MessageException.class)
                    .hasMessageContaining("another queens is still changing");
        } finally {
            process.destroyForcibly().waitFor();
        }
        Fixtures.write(dir, ".queens-1f.tmp", "", "secret/.queens-2e.tmp", "", "secret/.mine.tmp", "");
        FolderLock.of(dir).close();
        assertThat(Fixtures.snapshot(dir)).containsOnlyKeys("secret/.mine.tmp");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void aCutCommitTheNextWriterFinishesIt(int step) throws IOException {
        cutAt(step);
        assertThat(FolderLock.isHalfWritten(dir)).isTrue();
        FolderLock.of(dir).close();
        assertThat(Fixtures.snapshot(dir)).isEqualTo(NEW);
    }

    @Test
    void whatWasChangedAfterTheCutIsKept() throws IOException {
        cutAt(0);
        Fixtures.write(dir, "1.in", "mine", "2.in", "mine too");
        FolderLock.of(dir).close();
        assertThat(Fixtures.snapshot(dir))
                .containsAllEntriesOf(NEW)
                .containsEntry("1.in.bak", "mine")
                .containsEntry("2.in", "mine too");
    }

    @Test
    void aCutIsFinishedFromTheFolderAbove() throws IOException {
        Path above = dir;
        dir = above.resolve("suite");
        cutAt(1);
        FolderLock.of(above).close();
        assertThat(Fixtures.snapshot(dir)).isEqualTo(NEW);
    }

    @Test
    void noOtherWriterSweepsWhatAJournalNeeds() throws IOException {
        cutAt(0);
        for (String name : Fixtures.snapshot(dir).keySet()) {
            Files.setLastModifiedTime(dir.resolve(name), FileTime.fromMillis(0));
        }
        FileBatch.write(dir.resolve("report"), new byte[0]);
        FolderLock.of(dir.resolve("a b")).close();
        FolderLock.of(dir).close();
        assertThat(Fixtures.snapshot(dir)).containsAllEntriesOf(NEW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../precious -", "%2E%2E/precious -", "link/precious -", "stolen ../precious", "a?b -"})
    void aJournalCannotLeadOutOfItsFolder(String step) throws IOException {
        Needs.posix();
        Path precious = Files.writeString(dir.resolve("precious"), "mine");
        Path suite = Fixtures.write(
                dir.resolve("suite"), Journal.FILE, "queens journal 1\n" + step + " " + Journal.fingerprint(precious));
        Files.createSymbolicLink(suite.resolve("link"), dir);
        assertThatThrownBy(() -> FolderLock.of(suite)).hasMessageContaining(Journal.FILE + " is damaged");
        assertThat(precious).hasContent("mine");
        assertThat(suite.resolve(FolderLock.FILE)).doesNotExist();
    }

    @Test
    void aWriteThatComesToNothingLeavesNoFolder() throws IOException {
        try (var lock = FolderLock.of(dir.resolve("a/b"));
                var batch = new FileBatch(lock)) {
            batch.add(dir.resolve("a/b/secret/1.in"), new byte[0]);
        }
        assertThat(dir).isEmptyDirectory();
    }
}
