package queens.checker.sandbox;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Empties a pipe on a thread of its own, so that its writer never blocks, and keeps the start and the end. */
final class PipeReader {
    private static final int PATIENCE_MILLIS = 2000;

    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final int headBytes;
    private final int tailBytes;
    private final Thread reader;
    private byte[] tail = new byte[0];
    private long total;

    PipeReader(InputStream pipe, int headBytes, int tailBytes) {
        this.headBytes = headBytes;
        this.tailBytes = tailBytes;
        reader = new Thread(() -> read(pipe), "queens-drain");
        reader.setDaemon(true);
        reader.start();
    }

    synchronized long total() {
        return total;
    }

    /** The wait is bounded, because a child that got away may hold the pipe open. */
    byte[] finish() throws InterruptedException {
        reader.join(PATIENCE_MILLIS);
        synchronized (this) {
            head.writeBytes(tail);
            return head.toByteArray();
        }
    }

    private void read(InputStream pipe) {
        byte[] buffer = new byte[1 << 16];
        try (pipe) {
            for (int length = pipe.read(buffer); length >= 0; length = pipe.read(buffer)) {
                keep(buffer, length);
            }
        } catch (IOException closed) {
            // The process was killed, and what was read so far stands.
        }
    }

    private synchronized void keep(byte[] buffer, int length) {
        int fits = Math.max(0, Math.min(length, headBytes - head.size()));
        head.write(buffer, 0, fits);
        int newer = Math.min(length - fits, tailBytes);
        int older = Math.min(tail.length, tailBytes - newer);
        tail = Arrays.copyOfRange(tail, tail.length - older, tail.length + newer);
        System.arraycopy(buffer, length - newer, tail, older, newer);
        total += length;
    }
}
