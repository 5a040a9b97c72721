package queens.support.archive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.files.LargeBytes;
import queens.support.files.Listing;
import queens.support.files.Names;

/**
 * The entries of a 7z, rar or tar archive, in one temporary file. Those formats pack files as one stream, so reading one
 * means unpacking all that come before it. Here that is done once, in order.
 */
final class EntrySpool implements Closeable {
    /** What unpacking may use for its dictionary: enough for each packer's strongest preset. */
    static final int MAX_DICTIONARY_BYTES = 300 << 20;

    private final Listing listing;
    private final FileChannel file;

    interface Unpacking {
        void writeTo(OutputStream out) throws IOException;
    }

    interface Filling {
        void fill(EntrySpool spool) throws IOException;
    }

    private EntrySpool(Listing listing) throws IOException {
        this.listing = listing;
        this.file = FileChannel.open(
                Files.createTempFile("queens", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    static EntrySpool filledBy(Listing listing, Filling filling) throws IOException {
        EntrySpool spool = new EntrySpool(listing);
        try {
            filling.fill(spool);
            return spool;
        } catch (IOException | RuntimeException | Error e) {
            spool.close();
            throw e;
        }
    }

    /** An entry that fails to unpack is refused, and the others stay. */
    void add(String path, long size, Optional<Instant> modified, Unpacking unpacking) throws IOException {
        if (size > Listing.MAX_FILE_BYTES || Names.isLitter(path)) {
            listing.add(path, size, () -> new byte[0], Optional.empty(), modified);
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream((int) size);
        try (OutputStream out = new ThresholdingOutputStream(
                (int) size,
                past -> {
                    throw new RequestException(Message.of("archive.entry-damaged"));
                },
                any -> bytes)) {
            unpacking.writeTo(out);
        } catch (IOException | RuntimeException e) {
            listing.refuse(path, reason(e));
            return;
        }
        long start = file.position();
        // Packed again, so that a small archive of zeros cannot fill the disk.
        try (OutputStream out =
                new DeflaterOutputStream(CloseShieldOutputStream.wrap(Channels.newOutputStream(file)))) {
            bytes.writeTo(out);
        }
        long end = file.position();
        listing.add(path, size, () -> read(start, end), Optional.empty(), modified);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private synchronized byte[] read(long start, long end) throws IOException {
        byte[] packed = LargeBytes.read(Channels.newInputStream(file.position(start)), (int) (end - start));
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        }
    }

    private static Message reason(Exception failure) {
        return failure instanceof MessageException ours ? ours.message() : Message.of("archive.entry-damaged");
    }
}
