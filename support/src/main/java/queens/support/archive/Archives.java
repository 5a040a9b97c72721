package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.support.files.Names;

/** Lists a zip, 7z, rar or tar archive, within limits. Its first bytes say which it is, since people rename them. */
public final class Archives {
    private static final long MAX_PACKED_BYTES = 1L << 30;
    /** Enough for a tar's first header. */
    private static final int START_BYTES = 512;

    /** The last two cannot be opened, and are here so that they are refused by name. */
    private static final Pattern EXTENSION =
            Pattern.compile("(?i)(?<=[^/])\\.(zip|7z|rar|tar|tgz|txz|(tar\\.)?(gz|xz|bz2|zst))\\z");

    private enum Format {
        ZIP,
        SEVEN_ZIP,
        RAR,
        TAR;

        static Format of(byte[] start) {
            return switch (new String(start, 0, Math.min(start.length, 4), ISO_8859_1)) {
                case "PK\3\4" -> ZIP;
                case "7z\u00BC\u00AF" -> SEVEN_ZIP;
                case "Rar!" -> RAR;
                default -> TarReader.matches(start) ? TAR : ZIP;
            };
        }
    }

    private Archives() {}

    public static boolean isNamedAsOne(String name) {
        return EXTENSION.matcher(name).find();
    }

    /** Any file's name without its extension, which may have two parts, as {@code .tar.gz} has. */
    public static String withoutExtension(String name) {
        return isNamedAsOne(name) ? EXTENSION.matcher(name).replaceFirst("") : Names.withoutExtension(name);
    }

    /** Whether opening it unpacks all of it, after which its bytes are no longer needed. */
    public static boolean isUnpackedWhole(byte[] bytes) {
        return Format.of(bytes) != Format.ZIP;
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
            start = in.readNBytes(START_BYTES);
        }
        return switch (Format.of(start)) {
            case SEVEN_ZIP -> SevenZipReader.list(file.toString(), Files.newByteChannel(file), listing);
            case RAR -> RarReader.list(file, listing);
            case TAR -> TarReader.list(file.toString(), start, () -> Files.newInputStream(file), listing);
            case ZIP -> ZipReader.list(file, listing);
        };
    }

    public static Closeable list(String name, byte[] bytes, Listing listing) throws IOException {
        return switch (Format.of(bytes)) {
            case SEVEN_ZIP -> SevenZipReader.list(name, new SeekableInMemoryByteChannel(bytes), listing);
            case RAR -> RarReader.list(name, bytes, listing);
            case TAR -> TarReader.list(name, bytes, () -> new ByteArrayInputStream(bytes), listing);
            case ZIP -> ZipReader.list(name, bytes, listing);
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

    /** Whether a file is an archive by its name or by its first bytes, even a damaged one. */
    public static boolean isOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(START_BYTES);
            return isNamedAsOne(file.toString())
                    || Format.of(start) != Format.ZIP
                    || new String(start, ISO_8859_1).matches("(?s)PK[\3\5\7].*");
        }
    }
}
