package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.support.files.Names;

/** Lists a zip, 7z or rar archive, within limits. Its first bytes say which it is, since people rename them. */
public final class Archives {
    private static final long MAX_PACKED_BYTES = 1L << 30;
    private static final String SEVEN_ZIP = "7z\u00BC\u00AF";
    private static final String RAR = "Rar!";
    private static final Set<String> EXTENSIONS = Set.of(".zip", ".7z", ".rar");

    private Archives() {}

    public static boolean isNamedAsOne(String name) {
        return EXTENSIONS.contains(Names.extension(name));
    }

    /** Whether opening it unpacks all of it, after which its bytes are no longer needed. */
    public static boolean isUnpackedWhole(byte[] bytes) {
        return List.of(SEVEN_ZIP, RAR).contains(signature(bytes));
    }

    /** The entries can be read until the result is closed. */
    public static Closeable list(Path file, Listing listing) throws IOException {
        if (Files.size(file) > MAX_PACKED_BYTES) {
            throw new RequestException(Message.of("archive.too-large", file));
        }
        if (!Files.isRegularFile(file)) {
            throw new RequestException(Message.of("archive.not-a-file", file));
        }
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(RAR.length());
        }
        return switch (signature(start)) {
            case SEVEN_ZIP -> SevenZipReader.list(file.toString(), Files.newByteChannel(file), listing);
            case RAR -> RarReader.list(file, listing);
            default -> ZipReader.list(file, listing);
        };
    }

    public static Closeable list(String name, byte[] bytes, Listing listing) throws IOException {
        return switch (signature(bytes)) {
            case SEVEN_ZIP -> SevenZipReader.list(name, new SeekableInMemoryByteChannel(bytes), listing);
            case RAR -> RarReader.list(name, bytes, listing);
            default -> ZipReader.list(name, bytes, listing);
        };
    }

    /** The files of a small archive, such as an Office document, without reading any. */
    public static <T> T inspect(String name, byte[] bytes, Inspector<T> inspector) throws IOException {
        Map<String, Packed> files = new HashMap<>();
        Closeable archive = list(name, bytes, new Listing() {
            @Override
            public void add(String entry, long size, Reader reader, Optional<Path> path, Optional<Instant> modified) {
                files.put(entry, new Packed(size, reader));
            }

            @Override
            public void refuse(String entry, Message reason) {
                // To the inspector, a part that cannot be read is one that is absent.
            }
        });
        try (archive) {
            return inspector.inspect(files);
        }
    }

    public record Packed(long size, Listing.Reader reader) {}

    public interface Inspector<T> {
        T inspect(Map<String, Packed> files) throws IOException;
    }

    private static String signature(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, RAR.length()), ISO_8859_1);
    }
}
