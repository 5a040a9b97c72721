package queens.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Small results that are remembered between runs, by a key that holds everything they depend on. Each is a gzip file in
 * its program's folder, so one that was cut short or changed fails gzip's checksum, and is worked out again.
 */
public final class Ledger {
    private static final int MAX_RECORD_BYTES = 256 << 10;

    private final Path folder;

    @SuppressWarnings("ThreadLocalUsage") // Two judges on one thread must not share a draft.
    private final ThreadLocal<@Nullable Draft> draft = new ThreadLocal<>();

    private volatile String judge = "";
    private volatile boolean reads;
    volatile boolean grew;

    private static final class Draft {
        final Map<Path, byte[]> records = new HashMap<>();
        boolean recalled;
        boolean missed;
    }

    public interface Work<T> {
        T run() throws IOException;
    }

    Ledger(Path folder) {
        this.folder = folder;
    }

    /** Until this is called, nothing is remembered. Without {@code reuse}, new results replace the old ones unread. */
    public void open(boolean reuse) {
        File code = new File(URI.create(Ledger.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString())
                .getSchemeSpecificPart());
        reads = reuse;
        judge = String.join(
                "\0",
                "" + code.length(),
                "" + code.lastModified(),
                System.getProperty("os.version"),
                System.getProperty("os.arch"),
                "" + Runtime.getRuntime().availableProcessors());
    }

    public boolean isOpen() {
        return !judge.isEmpty();
    }

    /** What the work {@linkplain #put puts} is remembered only if its result is one to keep. */
    public <T> T keepingIf(Predicate<T> isSound, Work<T> work) throws IOException {
        Draft outer = draft.get();
        Draft own = new Draft();
        draft.set(own);
        try {
            T result = work.run();
            if (isSound.test(result)) {
                own.records.forEach(this::write);
            }
            return result;
        } finally {
            draft.set(outer);
        }
    }

    /** Whether the present work has found all that it looked for, and so had a sound result before. */
    public boolean hasOnlyRecalled() {
        Draft own = draft.get();
        return own != null && own.recalled && !own.missed;
    }

    public Optional<byte[]> get(String program, String key) {
        Optional<byte[]> value = reads ? read(file(program, key)) : Optional.empty();
        Draft own = draft.get();
        if (own != null) {
            own.recalled |= value.isPresent();
            own.missed |= value.isEmpty();
        }
        return value;
    }

    /** It does nothing outside {@link #keepingIf}, or with a value that is too large. */
    public void put(String program, String key, byte[] value) throws IOException {
        Draft own = draft.get();
        if (own != null && isOpen()) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(packed)) {
                out.write(value);
            }
            if (packed.size() <= MAX_RECORD_BYTES) {
                own.records.put(file(program, key), packed.toByteArray());
            }
        }
    }

    /** Drops what is remembered of one run, because a new run of it has come out in a way that cannot be kept. */
    public void forget(String program, String key) {
        Cache.delete(file(program, key));
    }

    private static Optional<byte[]> read(Path file) {
        try (InputStream packed = Files.newInputStream(file);
                InputStream in = new GZIPInputStream(packed)) {
            Cache.touch(file.resolveSibling(""));
            return Optional.of(in.readAllBytes());
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private void write(Path file, byte[] record) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, record);
            grew = true;
        } catch (IOException itIsOnlyRunAgain) {
            // Remembering only ever saves time.
        }
    }

    private Path file(String program, String key) {
        return folder.resolve(digest(judge + "\0" + program)).resolve(digest(key));
    }

    private static String digest(String text) {
        return DigestUtils.sha256Hex(text.getBytes(UTF_8)).substring(0, 40);
    }
}
