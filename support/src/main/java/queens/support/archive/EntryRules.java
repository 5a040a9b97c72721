package queens.support.archive;

import java.util.Optional;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.files.Listing;
import queens.support.files.Names;

/** The limits and the checks of names that hold in every kind of archive. */
final class EntryRules {
    private static final long MAX_UNPACKED_BYTES = 4L << 30;
    static final int MAX_PATH = 1024;
    private static final int MAX_NAME = 255;
    private static final Pattern ESCAPES = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");

    private EntryRules() {}

    static void requireWithinLimits(String archive, int entries, double unpackedBytes) throws MessageException {
        if (entries > Listing.MAX_FILES) {
            throw new RequestException(Message.of("archive.too-many", archive, Listing.MAX_FILES));
        }
        if (unpackedBytes > MAX_UNPACKED_BYTES) {
            throw new RequestException(Message.of("archive.unpacks-too-large", archive));
        }
    }

    /** The path to list a file under. Empty for a folder, and for an entry that this has refused. */
    static Optional<String> admit(String stored, boolean isLink, boolean isReadable, Listing listing) {
        String name = stored.replace('\\', '/');
        if (name.length() > MAX_PATH || Names.parts(name).stream().anyMatch(part -> part.length() > MAX_NAME)) {
            listing.refuse(name.substring(0, MAX_NAME) + "...", Message.of("archive.long-name"));
            return Optional.empty();
        }
        String path = name.replaceAll("(?<=^|/)(\\./)+|(?<=/)/", "");
        if (ESCAPES.matcher(path).find()) {
            listing.refuse(path, Message.of("archive.escapes"));
        } else if (isLink) {
            listing.refuse(path, Message.of("files.symbolic-link"));
        } else if (!isReadable) {
            listing.refuse(path, Message.of("archive.encrypted"));
        } else if (!path.endsWith("/") && !path.isEmpty()) {
            return Optional.of(path);
        }
        return Optional.empty();
    }

    static boolean isLinkMode(int unixMode) {
        return (unixMode & 0xF000) == 0xA000;
    }
}
