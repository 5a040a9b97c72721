package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.assertj.core.extractor.Extractors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    private static byte[] tar(Charset names, TarArchiveEntry... entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new TarArchiveOutputStream(bytes, names.name())) {
            out.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
            for (var entry : entries) {
                out.putArchiveEntry(entry);
                out.write("text".getBytes(UTF_8), 0, (int) entry.getSize());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static TarArchiveEntry file(String name) {
        var entry = new TarArchiveEntry(name, true);
        entry.setSize(4);
        return entry;
    }

    private static byte[] packed(String packer, byte[] tar) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream out =
                packer.isEmpty() ? bytes : new CompressorStreamFactory().createCompressorOutputStream(packer, bytes)) {
            out.write(tar);
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gz", "xz"})
    void aTarHasTheNameChecksOfAZip(String packer) throws IOException {
        byte[] tar = tar(
                Fixtures.GBK,
                new TarArchiveEntry("./"),
                file("./作业/皇后.c"),
                file("../b.c"),
                file("/c.c"),
                new TarArchiveEntry("soft.c", TarConstants.LF_SYMLINK),
                new TarArchiveEntry("hard.c", TarConstants.LF_LINK),
                new TarArchiveEntry("pipe", TarConstants.LF_FIFO));
        assertThat(listed(packed(packer, tar)))
                .isEqualTo(Map.of(
                        "作业/皇后.c",
                        "text",
                        "../b.c",
                        "archive.escapes",
                        "/c.c",
                        "archive.escapes",
                        "soft.c",
                        "files.symbolic-link",
                        "hard.c",
                        "files.symbolic-link",
                        "pipe",
                        "files.not-regular"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTarsNamesMayBeUtf8WithOrWithoutPaxHeaders(boolean pax) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new TarArchiveOutputStream(bytes, "UTF-8")) {
            out.setAddPaxHeadersForNonAsciiNames(pax);
            for (String name : List.of("作业/Jürgen.c", "Zoë.c")) {
                out.putArchiveEntry(new TarArchiveEntry(name));
                out.closeArchiveEntry();
            }
        }
        assertThat(listed(bytes.toByteArray())).containsOnlyKeys("作业/Jürgen.c", "Zoë.c");
    }

    @ParameterizedTest
    @ValueSource(ints = {514, 1024, 1100, 2048})
    void aCutTarIsDamaged(int length) throws IOException {
        byte[] cut = Arrays.copyOf(tar(UTF_8, file("a.c"), file("b.c")), length);
        assertThatThrownBy(() -> listed(cut)).hasMessageEndingWith("or is damaged");
    }

    @Test
    void aTarGzWithAWrongChecksumIsDamaged() throws IOException {
        byte[] archive = packed("gz", tar(UTF_8, file("a.c")));
        archive[archive.length - 6] ^= 1;
        assertThatThrownBy(() -> listed(archive)).hasMessageEndingWith("or is damaged");
    }

    @Test
    void aTarIsRefusedByItsHeadersBeforeItIsUnpacked() throws IOException {
        var huge = file("a.c");
        huge.setSize(5L << 30);
        byte[] header = new byte[512];
        huge.writeEntryHeader(header);
        assertThatThrownBy(() -> listed(packed("gz", header))).hasMessageEndingWith("the limit of 4 GiB");
        var name = new TarArchiveEntry("long", TarConstants.LF_GNUTYPE_LONGNAME);
        name.setSize(2 << 20);
        name.writeEntryHeader(header);
        byte[] longName = Arrays.copyOf(header, 3 << 20);
        byte[] rest = tar(UTF_8, file("a.c"));
        System.arraycopy(rest, 0, longName, header.length + (2 << 20), rest.length);
        assertThatThrownBy(() -> listed(longName)).hasMessageEndingWith("or is damaged");
    }
}
