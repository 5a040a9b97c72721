package queens.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files for tests. Contents are strings (written as UTF-8) or byte arrays. */
public final class Fixtures {
    public static final Path ROOT = Path.of(System.getProperty("queens.root"));
    public static final Path TESTDATA = ROOT.resolve("testdata");
    public static final Charset GBK = Charset.forName("GBK");
    public static final String OPEN_4 = "4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n";
    public static final String BLOCKED_4 = "4\n1 0 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n";

    private Fixtures() {}

    /** Writes each name, content pair under the folder, and returns the folder. */
    public static Path write(Path folder, Object... namesAndContents) throws IOException {
        for (int i = 0; i < namesAndContents.length; i += 2) {
            Path file = folder.resolve((String) namesAndContents[i]);
            Files.createDirectories(file.getParent());
            Files.write(file, bytes(namesAndContents[i + 1]));
        }
        return folder;
    }

    public static byte[] zip(Charset names, Object... namesAndContents) throws IOException {
        var archive = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(archive, names)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) namesAndContents[i]));
                zip.write(bytes(namesAndContents[i + 1]));
            }
        }
        return archive.toByteArray();
    }

    /** Every file under the folder by its relative name, a character for each byte. */
    public static Map<String, String> snapshot(Path folder) throws IOException {
        var files = new TreeMap<String, String>();
        try (var walk = Files.walk(folder)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file, ISO_8859_1));
            }
        }
        return files;
    }

    /** The text of an example submission for 2n-queens. */
    public static String example(String name) throws IOException {
        return Files.readString(TESTDATA.resolve("2n-queens/submissions").resolve(name));
    }

    private static byte[] bytes(Object content) {
        return content instanceof String text ? text.getBytes(UTF_8) : (byte[]) content;
    }
}
