package queens.support.archive;

import com.github.junrar.Archive;
import com.github.junrar.ArchiveOptions;
import com.github.junrar.exception.InitDeciphererFailedException;
import com.github.junrar.exception.RarException;
import com.github.junrar.exception.UnsupportedDictionarySizeException;
import com.github.junrar.exception.UnsupportedRarEncryptedException;
import com.github.junrar.exception.WrongPasswordException;
import com.github.junrar.rarfile.FileHeader;
import com.github.junrar.rarfile.HostSystem;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.support.files.NameDecoder;

/** Lists a rar archive. The UnRAR licence forbids using junrar's code to build a program that packs one. */
final class RarReader {
    private static final ArchiveOptions OPTIONS = ArchiveOptions.builder()
            .maxDictionarySize(EntrySpool.MAX_DICTIONARY_BYTES)
            .build();

    private interface Opening {
        Archive open() throws RarException, IOException;
    }

    private RarReader() {}

    static Closeable list(Path file, Listing listing) throws IOException {
        return list(file.toString(), () -> new Archive(file.toFile(), OPTIONS), listing);
    }

    static Closeable list(String name, byte[] bytes, Listing listing) throws IOException {
        return list(name, () -> new Archive(new ByteArrayInputStream(bytes), OPTIONS), listing);
    }

    private static Closeable list(String name, Opening opening, Listing listing) throws IOException {
        try (Archive archive = opening.open()) {
            if (archive.isEncrypted()) {
                throw new RequestException(Message.of("archive.has-password", name));
            }
            List<FileHeader> entries = archive.getFileHeaders();
            if (archive.hasBrokenHeaders()) {
                throw new RequestException(Message.of("archive.not-a-zip", name));
            }
            if (entries.stream().anyMatch(entry -> entry.isSplitAfter() || entry.isSplitBefore())) {
                throw new RequestException(Message.of("archive.in-volumes", name));
            }
            EntryRules.requireWithinLimits(
                    name,
                    entries.size(),
                    entries.stream()
                            .mapToDouble(entry -> Math.abs((double) entry.getFullUnpackSize()))
                            .sum());
            return EntrySpool.filledBy(listing, spool -> fill(spool, archive, listing));
        } catch (WrongPasswordException | UnsupportedRarEncryptedException | InitDeciphererFailedException e) {
            throw new RequestException(Message.of("archive.has-password", name), e);
        } catch (RarException | EOFException | RuntimeException e) {
            throw new RequestException(Message.of("archive.not-a-zip", name), e);
        }
    }

    private static void fill(EntrySpool spool, Archive archive, Listing listing) throws IOException {
        NameDecoder decoder = new NameDecoder(archive.getFileHeaders().stream()
                .filter(RarReader::hasLocalName)
                .map(FileHeader::getFileNameByteArray)
                .toList());
        for (FileHeader entry : archive.getFileHeaders()) {
            String name = hasLocalName(entry) ? decoder.decode(entry.getFileNameByteArray()) : entry.getFileName();
            boolean isLink = entry.getRedirection() != null
                    || (entry.getHostOS() == HostSystem.unix && EntryRules.isLinkMode(entry.getFileAttr()));
            Optional<String> path = entry.isDirectory()
                    ? Optional.empty()
                    : EntryRules.admit(name, isLink, !entry.isEncrypted(), listing);
            if (path.isPresent()) {
                spool.add(
                        path.get(),
                        entry.getFullUnpackSize(),
                        Optional.ofNullable(entry.getLastModifiedTime()).map(FileTime::toInstant),
                        out -> copy(archive, entry, out));
            }
        }
    }

    private static boolean hasLocalName(FileHeader entry) {
        return !entry.isRar5Container() && !entry.isUnicode();
    }

    private static void copy(Archive archive, FileHeader entry, OutputStream out) throws IOException {
        try {
            archive.extractFile(entry, out);
        } catch (UnsupportedDictionarySizeException e) {
            throw new RequestException(Message.of("archive.needs-memory", EntrySpool.MAX_DICTIONARY_BYTES >> 20), e);
        } catch (RarException e) {
            throw new IOException(e);
        }
    }
}
