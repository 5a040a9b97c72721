package queens.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import queens.support.files.Names;

/** Lists a zip as a {@link FileTree}, within limits. */
final class ZipReader {
    private static final long MAX_PACKED_BYTES = 1L << 30;
    private static final long MAX_UNPACKED_BYTES = 4L << 30;
    private static final int MAX_PATH = 1024;
    private static final int MAX_NAME = 255;
    private static final int DIRECTORY_RECORD = 0x504B0102;
    private static final Pattern ESCAPES = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    private ZipReader() {}

    static FileTree read(Path file) throws IOException {
        if (Files.size(file) > MAX_PACKED_BYTES) {
            throw new RequestException(file + " is larger than the limit of 1 GiB an archive");
        }
        if (!Files.isRegularFile(file)) {
            throw new RequestException(file + " is neither a folder nor a zip");
        }
        try (InputStream in = Files.newInputStream(file)) {
            requireFewEntries(file.toString(), in);
        }
        return list(file.toString(), Files.newByteChannel(file));
    }

    static FileTree read(String name, byte[] bytes) throws IOException {
        requireFewEntries(name, new ByteArrayInputStream(bytes));
        return list(name, new SeekableInMemoryByteChannel(bytes));
    }

    /** Counts before opening, because opening holds every entry in memory and a stated count can lie. */
    private static void requireFewEntries(String name, InputStream in) throws IOException {
        byte[] buffer = new byte[1 << 16];
        int window = 0;
        int entries = 0;
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            for (int i = 0; i < length; i++) {
                window = window << 8 | (buffer[i] & 0xFF);
                entries += window == DIRECTORY_RECORD ? 1 : 0;
            }
            if (entries > FileTree.MAX_FILES) {
                throw new RequestException(name + " has more than " + FileTree.MAX_FILES + " entries");
            }
        }
    }

    private static FileTree list(String archive, SeekableByteChannel channel) throws IOException {
        ZipFile zip;
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setCharset(ISO_8859_1)
                    .setUseUnicodeExtraFields(false)
                    .get();
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw new RequestException(archive + " is not a zip, or is damaged (unpack a .rar or .7z first)", e);
        }
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > MAX_UNPACKED_BYTES) {
            zip.close();
            throw new RequestException(archive + " unpacks to more than the limit of 4 GiB");
        }
        NameDecoder decoder = new NameDecoder(
                entries.stream().map(ZipArchiveEntry::getRawName).toList());
        FileTree tree = new FileTree(zip);
        for (ZipArchiveEntry entry : entries) {
            String name = entryName(entry, decoder).replace('\\', '/');
            if (name.length() > MAX_PATH || Names.parts(name).stream().anyMatch(part -> part.length() > MAX_NAME)) {
                tree.refuse(name.substring(0, MAX_NAME) + "...", "its name is longer than any file's can be");
                continue;
            }
            String path = name.replaceAll("(?<=^|/)(\\./)+|(?<=/)/", "");
            if (ESCAPES.matcher(path).find()) {
                tree.refuse(path, "its path leads out of the archive");
            } else if (entry.isUnixSymlink()) {
                tree.refuse(path, "it is a symbolic link");
            } else if (!zip.canReadEntryData(entry)) {
                tree.refuse(path, "it is encrypted, or packed by an unknown method");
            } else if (!path.endsWith("/") && !path.isEmpty()) {
                tree.add(path, entry.getSize(), () -> open(zip, entry, path), Optional.empty());
            }
        }
        return tree;
    }

    private static String entryName(ZipArchiveEntry entry, NameDecoder decoder) {
        if (entry.getGeneralPurposeBit().usesUTF8ForNames()) {
            return new String(entry.getRawName(), UTF_8);
        }
        return entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? new String(unicode.getUnicodeName(), UTF_8)
                : decoder.decode(entry.getRawName());
    }

    /** Reads an entry whole, so that a damaged one is an error and never a program or a test with other bytes. */
    private static InputStream open(ZipFile zip, ZipArchiveEntry entry, String path) throws IOException {
        byte[] bytes;
        synchronized (zip) {
            try (InputStream in = zip.getInputStream(entry)) {
                bytes = in.readNBytes((int) entry.getSize() + 1);
            } catch (IOException | RuntimeException | LinkageError e) {
                throw new RequestException(path + " cannot be unpacked: " + e.getMessage(), e);
            }
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != entry.getCrc()) {
            throw new RequestException(path + " is damaged in its archive");
        }
        return new ByteArrayInputStream(bytes);
    }
}
