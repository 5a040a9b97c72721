package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.files.LargeBytes;
import queens.support.files.Listing;
import queens.support.files.NameDecoder;

/** Lists a zip, within limits. Its entries can be read until the handle that listing returns is closed. */
final class ZipReader {
    private static final int DIRECTORY_RECORD = 0x504B0102;

    private ZipReader() {}

    static Closeable list(Path file, Listing listing) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            requireFewEntries(file.toString(), in);
        }
        return list(file.toString(), Files.newByteChannel(file), listing);
    }

    static Closeable list(String name, byte[] bytes, Listing listing) throws IOException {
        requireFewEntries(name, new ByteArrayInputStream(bytes));
        return list(name, new SeekableInMemoryByteChannel(bytes), listing);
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
            EntryRules.requireWithinLimits(name, entries, 0);
        }
    }

    private static Closeable list(String archive, SeekableByteChannel channel, Listing listing) throws IOException {
        ZipFile zip;
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setCharset(ISO_8859_1)
                    .setUseUnicodeExtraFields(false)
                    .get();
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw new RequestException(Message.of("archive.not-a-zip", archive), e);
        }
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        try {
            EntryRules.requireWithinLimits(
                    archive,
                    entries.size(),
                    entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum());
        } catch (MessageException e) {
            zip.close();
            throw e;
        }
        NameDecoder decoder = new NameDecoder(entries.stream()
                .filter(entry -> markedName(entry).isEmpty())
                .map(ZipArchiveEntry::getRawName)
                .toList());

        for (ZipArchiveEntry entry : entries) {
            String name = markedName(entry).orElseGet(() -> decoder.decode(entry.getRawName()));
            EntryRules.admit(name, entry.isUnixSymlink(), zip.canReadEntryData(entry), listing)
                    .ifPresent(path -> listing.add(
                            path,
                            entry.getSize(),
                            () -> read(zip, entry, path),
                            Optional.empty(),
                            Optional.ofNullable(entry.getLastModifiedTime()).map(FileTime::toInstant)));
        }
        return zip;
    }

    /** Empty unless the zip says that the name is in UTF-8. */
    private static Optional<String> markedName(ZipArchiveEntry entry) {
        if (entry.getGeneralPurposeBit().usesUTF8ForNames()) {
            return Optional.of(new String(entry.getRawName(), UTF_8));
        }
        return entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? Optional.of(new String(unicode.getUnicodeName(), UTF_8))
                : Optional.empty();
    }

    /** Reads an entry whole, so that a damaged one is an error and never a program or a test with other bytes. */
    private static byte[] read(ZipFile zip, ZipArchiveEntry entry, String path) throws IOException {
        byte[] bytes;
        synchronized (zip) {
            try (InputStream in = zip.getInputStream(entry)) {
                bytes = LargeBytes.readExpecting(in, (int) entry.getSize());
            } catch (IOException | RuntimeException | LinkageError e) {
                throw new RequestException(
                        Message.of("archive.cannot-unpack", path, String.valueOf(e.getMessage())), e);
            }
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != entry.getCrc()) {
            throw new RequestException(Message.of("archive.damaged", path));
        }
        return bytes;
    }
}
