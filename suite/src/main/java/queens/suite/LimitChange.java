package queens.suite;

import java.time.Duration;
import java.util.Optional;
import queens.support.RequestException;
import queens.support.message.Messages;

/** The limits that a user gives in place of a problem's own. */
public record LimitChange(Optional<Duration> time, Optional<Integer> memoryMib) {
    public static final LimitChange NONE = new LimitChange(Optional.empty(), Optional.empty());

    public Limits over(Limits stated) throws RequestException {
        try {
            Limits timed = time.map(stated::withTime).orElse(stated);
            return memoryMib.map(timed::withMemory).orElse(timed);
        } catch (IllegalArgumentException e) {
            throw new RequestException(Messages.describe(e), e);
        }
    }
}
