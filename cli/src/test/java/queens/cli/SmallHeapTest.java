package queens.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;
import queens.testing.Needs;

/** Hand-ins that really do exhaust Java's memory, in a class that is graded all the same. */
class SmallHeapTest {
    private static final String RIGHT = "int puts(const char *); int main(void) { puts(\"2\"); }";

    @TempDir
    Path dir;

    /** 7-Zip fits the dictionary to the data, so its size is changed afterwards, to 256 MiB. */
    private byte[] sevenZipWithALargeDictionary() throws Exception {
        Fixtures.write(dir, "a.c", RIGHT);
        Shell.run(dir, Needs.program("7z"), "a", "-m0=lzma2", "-mhc=off", "a.7z", "a.c")
                .expect(0);
        byte[] archive = Files.readAllBytes(dir.resolve("a.7z"));
        var fields = ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN);
        int header = 32 + (int) fields.getLong(12);
        String lzma2WithOneProperty = "!!\1";
        archive[new String(archive, ISO_8859_1).indexOf(lzma2WithOneProperty, header) + 3] = 32;
        fields.putInt(28, checksum(archive, header, archive.length));
        fields.putInt(8, checksum(archive, 12, 32));
        return archive;
    }

    private static int checksum(byte[] bytes, int start, int end) {
        var checksum = new CRC32();
        checksum.update(bytes, start, end - start);
        return (int) checksum.getValue();
    }

    @Test
    void eachIsItsOwnRowWithTheCauseAndNoMark() throws Exception {
        Needs.that(Cli.HAS_SANDBOX, "the sandbox");
        Fixtures.write(dir, "t/1.in", Fixtures.OPEN_4, "t/1.ans", "2");
        byte[] archive = sevenZipWithALargeDictionary();
        Fixtures.write(
                dir.resolve("class"),
                "archive.7z",
                archive,
                "nested.zip",
                Fixtures.zip(UTF_8, "inner.7z", archive),
                "document.txt",
                "<p>".repeat(1_500_000),
                "right.c",
                RIGHT);
        Path temporary = Files.createDirectory(dir.resolve("tmp"));
        var builder = Shell.builder(
                dir,
                Shell.java(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "grade",
                "class",
                "--tests",
                "t",
                "--csv",
                "out.csv",
                "--lang",
                "en");
        builder.environment().put("XDG_CACHE_HOME", dir.resolve("cache").toString());
        Shell.run(builder).expect(3);
        var rows = Files.readAllLines(dir.resolve("out.csv"));
        assertThat(rows)
                .filteredOn(row -> row.startsWith("right"))
                .singleElement()
                .asString()
                .contains(",AC,");
        assertThat(rows)
                .filteredOn(row -> row.matches("(archive|nested|document).*"))
                .hasSize(3)
                .allSatisfy(row -> assertThat(row).contains(",JE,", "ran out of memory", "-Xmx"));
        assertThat(temporary).isEmptyDirectory();
        assertThat(dir.resolve("cache/queens/work")).isEmptyDirectory();
    }
}
