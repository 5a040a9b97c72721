package queens.support.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Arrays;

/** Moves many megabytes in pieces. The JDK's own methods hold a second copy of them all, on the heap or beside it. */
public final class LargeBytes {
    private static final int PIECE = 1 << 16;

    private LargeBytes() {}

    /** Reads this many bytes, or fewer if the stream ends. */
    public static byte[] read(InputStream in, int count) throws IOException {
        byte[] bytes = new byte[count];
        for (int at = 0; at < count; ) {
            int length = in.read(bytes, at, Math.min(PIECE, count - at));
            if (length < 0) {
                return Arrays.copyOf(bytes, at);
            }
            at += length;
        }
        return bytes;
    }

    /** Reads a stream that should have this size. If it has more, the result is one byte longer. */
    public static byte[] readExpecting(InputStream in, int size) throws IOException {
        byte[] bytes = read(in, size);
        int next = in.read();
        if (next < 0) {
            return bytes;
        }
        byte[] longer = Arrays.copyOf(bytes, size + 1);
        longer[size] = (byte) next;
        return longer;
    }

    public static byte[] readExpecting(Path file, int size, OpenOption... options) throws IOException {
        try (InputStream in = Files.newInputStream(file, options)) {
            return readExpecting(in, size);
        }
    }

    public static void write(OutputStream out, byte[] bytes) throws IOException {
        for (int at = 0; at < bytes.length; at += PIECE) {
            out.write(bytes, at, Math.min(PIECE, bytes.length - at));
        }
    }

    /** Whether a file has exactly these bytes. */
    public static boolean holds(Path file, byte[] bytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] piece = new byte[Math.min(PIECE, bytes.length)];
            for (int at = 0; at < bytes.length; at += PIECE) {
                int length = in.readNBytes(piece, 0, Math.min(PIECE, bytes.length - at));
                if (!Arrays.equals(piece, 0, length, bytes, at, Math.min(at + PIECE, bytes.length))) {
                    return false;
                }
            }
            return in.read() < 0;
        }
    }
}
