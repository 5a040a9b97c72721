package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.assertj.core.extractor.Extractors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.files.Listing;
import queens.testing.Fixtures;
import queens.testing.Needs;

class ArchivesTest {
    @TempDir
    Path dir;

    /** Each entry's text, or its refusal's key. */
    private Map<String, String> listed(byte[] archive) throws IOException {
        var readers = new TreeMap<String, Listing.Reader>();
        var found = new TreeMap<String, String>();
        var opened = Archives.list(Files.write(dir.resolve("any.zip"), archive), new Listing() {
            @Override
            public void add(String name, long size, Reader reader, Optional<Path> path, Optional<Instant> modified) {
                assertThat(modified).isPresent();
                readers.put(name, reader);
            }

            @Override
            public void refuse(String name, Message reason) {
                found.put(name, (String) Extractors.byName("key").apply(reason));
            }
        });
        try (opened) {
            for (var file : readers.descendingMap().entrySet()) {
                found.put(file.getKey(), new String(file.getValue().read(), UTF_8));
            }
        }
        return found;
    }

    private byte[] sevenZip(String... options) throws Exception {
        Fixtures.write(dir.resolve("in"), "a.c", "first ".repeat(500), "作业/b.c", "second");
        var command = new ArrayList<>(List.of(Needs.program("7z").toString(), "a", "../out.7z", "."));
        command.addAll(List.of(options));
        assertThat(new ProcessBuilder(command)
                        .directory(dir.resolve("in").toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        return Files.readAllBytes(dir.resolve("out.7z"));
    }

    @Test
    void aSolid7zIsReadInAnyOrderWhateverItIsCalled() throws Exception {
        assertThat(listed(sevenZip())).isEqualTo(Map.of("a.c", "first ".repeat(500), "作业/b.c", "second"));
    }

    @Test
    void encrypted7zEntriesAreRefusedByName() throws Exception {
        assertThat(listed(sevenZip("-pword")))
                .isEqualTo(Map.of("a.c", "archive.encrypted", "作业/b.c", "archive.encrypted"));
    }

    @Test
    void a7zWithEncryptedNamesSaysSo() throws Exception {
        byte[] archive = sevenZip("-pword", "-mhe");
        assertThatThrownBy(() -> listed(archive)).hasMessageEndingWith("is encrypted with a password");
    }

    @Test
    void aCut7zIsDamaged() throws Exception {
        byte[] archive = sevenZip();
        assertThatThrownBy(() -> listed(Arrays.copyOf(archive, archive.length - 9)))
                .hasMessageEndingWith("or is damaged");
    }

    @Test
    void rar5HasTheNameChecksOfAZip() throws IOException {
        assertThat(listed(Rars.version5("作业/a.c", "text", "../b.c", "x", "link.c", null)))
                .isEqualTo(Map.of("作业/a.c", "text", "../b.c", "archive.escapes", "link.c", "files.symbolic-link"));
    }

    @Test
    void aChangedByteCostsOneEntry() throws IOException {
        String archive = new String(Rars.version5("a.c", "first", "b.c", "second"), ISO_8859_1);
        assertThat(listed(archive.replace("first", "fir5t").getBytes(ISO_8859_1)))
                .isEqualTo(Map.of("a.c", "archive.entry-damaged", "b.c", "second"));
    }

    @Test
    void anOldRarMayHaveGbkNames() throws IOException {
        assertThat(listed(Rars.version4("作业\\皇后.c".getBytes(Fixtures.GBK), "text", false)))
                .isEqualTo(Map.of("作业/皇后.c", "text"));
    }

    @Test
    void anEncryptedRarEntryIsRefusedByName() throws IOException {
        assertThat(listed(Rars.version4("a.c".getBytes(UTF_8), "0123456789abcdef", true)))
                .isEqualTo(Map.of("a.c", "archive.encrypted"));
    }

    @Test
    void noDamageToARarGivesOtherBytesOrACrash() throws IOException {
        byte[] whole = Rars.version5("a.c", "first", "b.c", "second");
        for (int at = 8; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x15;
            try {
                assertThat(listed(changed).values())
                        .as("byte " + at)
                        .hasSize(2)
                        .isSubsetOf("first", "second", "archive.entry-damaged");
            } catch (MessageException refused) {
                assertThat(refused).hasMessageContaining("any.zip");
            }
        }
    }
}
