package queens.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.testing.Fixtures;
import queens.testing.Needs;

class FileTreeTest {
    @TempDir
    Path dir;

    private FileTree open(byte[] zip) throws IOException {
        return FileTree.open(Files.write(dir.resolve("a.zip"), zip), FileTree.Links.REFUSE);
    }

    @Test
    void readsGbkNamesEvenOneThatIsAlsoValidUtf8() throws IOException {
        try (var tree = open(
                Fixtures.zip(Fixtures.GBK, "张三.c", "a", "郑伟.c", "b", "李娜的作业.c", "e", "dir\\x.c", "c", "./y.c", "d"))) {
            assertThat(tree.files()).containsOnlyKeys("张三.c", "郑伟.c", "李娜的作业.c", "dir/x.c", "y.c");
        }
    }

    @Test
    void refusesEscapesAndLinksByName() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            for (String name :
                    List.of("../up.c", "/root.c", "a/../../b.c", "C:/x.c", "link.c", "twice.c", "twice.c", "fine.c")) {
                var entry = new ZipArchiveEntry(name);
                entry.setUnixMode(name.equals("link.c") ? 0120777 : 0100644);
                zip.putArchiveEntry(entry);
                zip.closeArchiveEntry();
            }
        }
        try (var tree = open(bytes.toByteArray())) {
            assertThat(tree.files()).containsOnlyKeys("fine.c");
            assertThat(tree.refusals())
                    .containsOnlyKeys("../up.c", "/root.c", "a/../../b.c", "C:/x.c", "link.c", "twice.c");
        }
    }

    @Test
    void refusesOversizedAndDamagedEntries() throws IOException {
        byte[] zip = Fixtures.zip(UTF_8, "small", "0123456789", "big", new byte[FileTree.MAX_FILE_BYTES + 1]);
        zip[38] ^= 1;
        try (var tree = open(zip)) {
            assertThatThrownBy(() -> tree.files().get("big").content().read())
                    .hasMessageContaining("big is larger than the limit");
            assertThatThrownBy(() -> tree.files().get("small").content().read())
                    .isInstanceOf(RequestException.class)
                    .hasMessageContaining("small");
        }
    }

    @Test
    void refusesTooManyEntriesAndWhatIsNoZip() {
        assertThatThrownBy(() -> open("PK\1\2".repeat(Listing.MAX_FILES + 1).getBytes(UTF_8)))
                .hasMessageContaining("more than 100000 entries");
        assertThatThrownBy(() -> open("Rar!".getBytes(UTF_8))).hasMessageContaining("is not a zip");
    }

    @Test
    void readsGbkNamesOnDiskAndRefusesLinks() throws Exception {
        Needs.linux();
        var script = "printf x > \"$(printf '\\325\\305\\310\\375').c\"; ln -s nowhere link.c";
        assertThat(new ProcessBuilder("sh", "-c", script)
                        .directory(dir.toFile())
                        .start()
                        .waitFor())
                .isZero();
        try (var tree = FileTree.open(dir, FileTree.Links.REFUSE)) {
            assertThat(tree.files().get("张三.c").content().text()).isEqualTo("x");
            assertThat(tree.refusals()).containsOnlyKeys("link.c");
        }
    }
}
