package queens.support.archive;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.support.files.Names;

/** Lists a 7z archive. */
final class SevenZipReader {
    private SevenZipReader() {}

    static Closeable list(String name, SeekableByteChannel channel, Listing listing) throws IOException {
        try (channel;
                SevenZFile archive = open(name, channel)) {
            List<SevenZArchiveEntry> entries = new ArrayList<>();
            archive.getEntries().forEach(entries::add);
            EntryRules.requireWithinLimits(
                    name,
                    entries.size(),
                    entries.stream()
                            .mapToDouble(entry -> Math.abs((double) entry.getSize()))
                            .sum());
            return EntrySpool.filledBy(listing, spool -> {
                for (SevenZArchiveEntry entry : entries) {
                    Optional<Message> fault = advance(archive);
                    boolean isLink = entry.getHasWindowsAttributes()
                            && EntryRules.isLinkMode(entry.getWindowsAttributes() >>> 16);
                    Optional<String> path = entry.isDirectory() || entry.isAntiItem()
                            ? Optional.empty()
                            : EntryRules.admit(
                                    Objects.requireNonNullElse(
                                            entry.getName(), Names.withoutExtension(Names.fileName(name))),
                                    isLink,
                                    true,
                                    listing);
                    if (path.isPresent() && fault.isPresent()) {
                        listing.refuse(path.get(), fault.get());
                    } else if (path.isPresent()) {
                        spool.add(
                                path.get(),
                                entry.getSize(),
                                entry.getHasLastModifiedDate()
                                        ? Optional.of(
                                                entry.getLastModifiedTime().toInstant())
                                        : Optional.empty(),
                                out -> copy(archive, out));
                    }
                }
            });
        }
    }

    private static SevenZFile open(String name, SeekableByteChannel channel) throws IOException {
        try {
            return SevenZFile.builder()
                    .setSeekableByteChannel(channel)
                    .setMaxMemoryLimitKiB(EntrySpool.MAX_DICTIONARY_BYTES >> 10)
                    .get();
        } catch (PasswordRequiredException e) {
            throw new RequestException(Message.of("archive.has-password", name), e);
        } catch (MemoryLimitException e) {
            throw new RequestException(Message.of("archive.cannot-unpack", name, needsMemory()), e);
        } catch (IOException | RuntimeException e) {
            throw new RequestException(Message.of("archive.not-a-zip", name), e);
        }
    }

    private static Optional<Message> advance(SevenZFile archive) {
        try {
            archive.getNextEntry();
            return Optional.empty();
        } catch (MemoryLimitException e) {
            return Optional.of(needsMemory());
        } catch (IOException | RuntimeException e) {
            return Optional.of(Message.of("archive.encrypted"));
        }
    }

    private static Message needsMemory() {
        return Message.of("archive.needs-memory", EntrySpool.MAX_DICTIONARY_BYTES >> 20);
    }

    private static void copy(SevenZFile archive, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 13];
        try {
            for (int length = archive.read(buffer); length >= 0; length = archive.read(buffer)) {
                out.write(buffer, 0, length);
            }
        } catch (PasswordRequiredException e) {
            throw new RequestException(Message.of("archive.encrypted"), e);
        }
    }
}
