package queens.cli.terminal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** A stream that remembers its first failure, which a {@link PrintWriter} would swallow. */
final class WatchedStream extends OutputStream {
    private final OutputStream target;
    private Optional<IOException> failure = Optional.empty();

    WatchedStream(OutputStream target) {
        this.target = target;
    }

    Optional<IOException> failure() {
        return failure;
    }

    /** A pipe has no position. Writing to one fails only when its reader has left. */
    boolean isPipe() {
        try {
            return target instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException cannotSeek) {
            return true;
        }
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (failure.isEmpty()) {
                target.write(bytes, offset, length);
            }
        } catch (IOException e) {
            failure = Optional.of(e);
        }
    }
}
