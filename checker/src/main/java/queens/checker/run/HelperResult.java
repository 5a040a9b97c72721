package queens.checker.run;

import java.util.Map;
import java.util.Optional;
import queens.support.Message;

/**
 * What came of a {@link HelperCall}. Its text is as the helper wrote it, so it is not yet safe to show.
 *
 * @param exitStatus -1 if it was stopped
 * @param stopped the signal or limit that ended it, or why it could not start; empty if it exited by itself
 * @param output all of its standard output, up to the limit
 * @param errors its standard error; of a long one, the first 32 KiB and the last 2 KiB
 * @param files the regular files in its folder, with those that it was given; none if it was stopped
 * @param aborted whether it stopped itself with abort(), as a failed assert does
 */
@SuppressWarnings("ArrayRecordComponent") // An output can be megabytes, and is neither copied nor compared.
public record HelperResult(
        int exitStatus,
        Optional<Message> stopped,
        byte[] output,
        String errors,
        Map<String, byte[]> files,
        boolean aborted) {
    public boolean succeeded() {
        return exitStatus == 0;
    }

    /** How it ended, such as "exited with status 3". */
    public Message ending() {
        return stopped.orElse(Message.of("ruling.exit-status", exitStatus));
    }
}
