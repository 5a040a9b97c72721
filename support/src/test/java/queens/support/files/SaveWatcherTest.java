package queens.support.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveWatcherTest {
    @TempDir
    Path dir;

    private final SaveWatcher watcher = new SaveWatcher();

    @Test
    void aSaveByRenameIsSeenEvenWithTheSameTimeAndSize() throws IOException {
        Path source = Files.writeString(dir.resolve("a.c"), "a+b");
        watcher.watch(List.of(source));
        Path saved = Files.writeString(dir.resolve("new"), "a-b");
        Files.setLastModifiedTime(saved, Files.getLastModifiedTime(source));
        assertThat(watcher.hasChanged()).isFalse();

        Files.move(saved, source, StandardCopyOption.REPLACE_EXISTING);

        assertThat(watcher.hasChanged()).isTrue();
        watcher.awaitSave();
        assertThat(watcher.hasChanged()).isFalse();
    }

    @Test
    void inAFolderAnEditorsOwnFilesAndTheReportsAreNoSave() throws IOException {
        watcher.watch(List.of(dir));
        watcher.ignore(List.of(dir.resolve("report.html")));
        for (String name : List.of(".a.c.swp", "a.c~", "#a.c#", "report.html")) {
            Files.writeString(dir.resolve(name), "x");
        }
        assertThat(watcher.hasChanged()).isFalse();

        Files.writeString(Files.createDirectory(dir.resolve("lib")).resolve("b.h"), "x");

        assertThat(watcher.hasChanged()).isTrue();
    }
}
