package queens.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** A list of a cache entry's files with their checksums, kept in the entry, by which any damage to it shows. */
public final class Inventory {
    private static final String FILE = ".inventory";

    private Inventory() {}

    public static void write(Path entry) throws IOException {
        Cache.delete(entry.resolve(FILE));
        Files.write(entry.resolve(FILE), describe(entry), StandardOpenOption.CREATE_NEW);
    }

    static boolean matches(Path entry) {
        try {
            return Arrays.equals(Files.readAllBytes(entry.resolve(FILE)), describe(entry));
        } catch (IOException | UncheckedIOException missing) {
            return false;
        }
    }

    /** CRC-32C, because a precompiled header has 100 MB and this guards against accidents, not forgery. */
    private static byte[] describe(Path entry) throws IOException {
        StringBuilder text = new StringBuilder();
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        try (Stream<Path> files = Files.walk(entry)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (!file.equals(entry.resolve(FILE))) {
                    CRC32C checksum = new CRC32C();
                    try (FileChannel in = FileChannel.open(file)) {
                        while (in.read(buffer.clear()) >= 0) {
                            checksum.update(buffer.flip());
                        }
                        text.append(checksum.getValue() + " " + in.size() + (Files.isExecutable(file) ? " x " : " - ")
                                + entry.relativize(file) + "\n");
                    }
                }
            }
        }
        return text.toString().getBytes(UTF_8);
    }
}
