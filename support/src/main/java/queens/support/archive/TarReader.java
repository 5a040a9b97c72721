package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.support.files.NameDecoder;

/**
 * Lists a tar archive, plain or packed by gzip or xz. It has no directory, and its checksum comes last, so it is read
 * twice: once to check it and learn its names' encoding, and once for its files.
 */
final class TarReader {
    /** The most that may lie between two files, or after the last. The library holds a long header in memory. */
    private static final int MAX_HEADER_BYTES = 1 << 20;

    private static final int RECORD = TarConstants.DEFAULT_RCDSIZE;

    interface Opening {
        InputStream open() throws IOException;
    }

    private interface Visitor {
        void visit(TarArchiveEntry entry, InputStream content) throws IOException;
    }

    /** Counts the unpacked bytes, and fails past {@code allowed}. */
    private static final class Metered extends ProxyInputStream {
        long count;
        long allowed = MAX_HEADER_BYTES;

        Metered(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int length) throws IOException {
            count += Math.max(length, 0);
            if (count > allowed) {
                throw new IOException("a header is too long");
            }
        }

        @Override
        public long skip(long length) throws IOException {
            return IOUtils.skip(this, length);
        }
    }

    private TarReader() {}

    static boolean matches(byte[] start) {
        return isGzip(start) || isXz(start) || TarArchiveInputStream.matches(start, start.length);
    }

    static Closeable list(String name, byte[] start, Opening opening, Listing listing) throws IOException {
        try {
            List<String> stored = new ArrayList<>();
            walk(
                    name,
                    unpacked(start, opening),
                    ISO_8859_1,
                    (entry, content) ->
                            stored.add(entry.getName().length() > EntryRules.MAX_PATH ? "" : entry.getName()));
            NameDecoder decoder = new NameDecoder(
                    stored.stream().map(bytes -> bytes.getBytes(ISO_8859_1)).toList());
            Iterator<String> names = stored.iterator();
            return EntrySpool.filledBy(
                    listing,
                    spool -> walk(
                            name,
                            unpacked(start, opening),
                            UTF_8,
                            (entry, content) ->
                                    add(decoded(entry, names.next(), decoder), entry, content, spool, listing)));
        } catch (MemoryLimitException e) {
            throw new RequestException(
                    Message.of(
                            "archive.cannot-unpack",
                            name,
                            Message.of("archive.needs-memory", EntrySpool.MAX_DICTIONARY_BYTES >> 20)),
                    e);
        } catch (MessageException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new RequestException(Message.of("archive.not-a-zip", name), e);
        }
    }

    private static void walk(String name, InputStream unpacked, Charset names, Visitor visitor) throws IOException {
        Metered in = new Metered(unpacked);
        try (TarArchiveInputStream tar = new TarArchiveInputStream(in, names.name())) {
            int entries = 0;
            long end = 0;
            double holes = 0;
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isCheckSumOK()) {
                    throw new IOException("a header is damaged");
                }
                holes += Math.abs((double) entry.getRealSize() - entry.getSize());
                EntryRules.requireWithinLimits(name, ++entries, holes + in.count + entry.getSize());
                in.allowed = in.count + entry.getSize() + MAX_HEADER_BYTES;
                visitor.visit(entry, tar);
                IOUtils.consume(tar);
                end = (in.count + RECORD - 1) / RECORD * RECORD;
            }
            IOUtils.consume(in);
            // The library takes an archive that is cut between two files for a whole one.
            if (in.count < end + RECORD) {
                throw new EOFException();
            }
        }
    }

    /** A name that reads the same as Latin-1 and as UTF-8 is ASCII, or comes from a pax header, which is always UTF-8. */
    private static String decoded(TarArchiveEntry entry, String asLatin1, NameDecoder decoder) {
        return asLatin1.isEmpty() || asLatin1.equals(entry.getName())
                ? entry.getName()
                : decoder.decode(asLatin1.getBytes(ISO_8859_1));
    }

    private static void add(String name, TarArchiveEntry entry, InputStream content, EntrySpool spool, Listing listing)
            throws IOException {
        Optional<String> path = entry.isDirectory()
                ? Optional.empty()
                : EntryRules.admit(name, entry.isSymbolicLink() || entry.isLink(), true, listing);
        if (path.isPresent() && (entry.isFIFO() || entry.isCharacterDevice() || entry.isBlockDevice())) {
            listing.refuse(path.get(), Message.of("files.not-regular"));
        } else if (path.isPresent()) {
            spool.add(
                    path.get(),
                    entry.getRealSize(),
                    Optional.of(entry.getLastModifiedTime().toInstant()),
                    content::transferTo);
        }
    }

    private static InputStream unpacked(byte[] start, Opening opening) throws IOException {
        InputStream in = new BufferedInputStream(opening.open());
        try {
            if (isGzip(start)) {
                return GzipCompressorInputStream.builder()
                        .setInputStream(in)
                        .setDecompressConcatenated(true)
                        .get();
            }
            return isXz(start)
                    ? XZCompressorInputStream.builder()
                            .setInputStream(in)
                            .setDecompressConcatenated(true)
                            .setMemoryLimitKiB(EntrySpool.MAX_DICTIONARY_BYTES >> 10)
                            .get()
                    : in;
        } catch (IOException | RuntimeException e) {
            in.close();
            throw e;
        }
    }

    private static boolean isGzip(byte[] start) {
        return GzipCompressorInputStream.matches(start, start.length);
    }

    private static boolean isXz(byte[] start) {
        return XZCompressorInputStream.matches(start, start.length);
    }
}
