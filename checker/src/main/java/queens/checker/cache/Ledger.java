package queens.checker.cache;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Small results that are remembered between runs, by a key that holds everything they depend on. Each program has a
 * file of its own, to which a result is added as soon as it is known, so an interrupted run loses nothing.
 */
public final class Ledger {
    private static final int MAX_RECORD_BYTES = 256 << 10;
    private static final long MAX_FILE_BYTES = 8 << 20;
    private static final long MAX_BYTES = 256 << 20;
    private static final int FILES_HELD = 16;

    private final Path folder;
    private final Map<Path, Map<String, String>> held = new LinkedHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // Two judges on one thread must not share a draft.
    private final ThreadLocal<@Nullable Draft> draft = new ThreadLocal<>();

    private volatile String judge = "";
    private volatile boolean reads;
    private volatile boolean grew;

    private record Line(Path file, String key, String value) {}

    private static final class Draft {
        final List<Line> lines = new ArrayList<>();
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
                own.lines.forEach(this::append);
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

    public Optional<byte[]> get(String program, String key) throws IOException {
        String value = reads ? records(file(program)).get(digest(key)) : null;
        Draft own = draft.get();
        if (own != null) {
            own.recalled |= value != null;
            own.missed |= value == null;
        }
        if (value == null) {
            return Optional.empty();
        }
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(value)))) {
            return Optional.of(in.readAllBytes());
        }
    }

    /** It does nothing outside {@link #keepingIf}, or with a value that is too large. */
    public void put(String program, String key, byte[] value) throws IOException {
        Draft own = draft.get();
        if (own != null && isOpen()) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = new DeflaterOutputStream(packed)) {
                out.write(value);
            }
            if (packed.size() <= MAX_RECORD_BYTES) {
                own.lines.add(
                        new Line(file(program), digest(key), Base64.getEncoder().encodeToString(packed.toByteArray())));
            }
        }
    }

    /** Drops what is remembered of one run, because a new run of it has come out in a way that cannot be kept. */
    public void forget(String program, String key) {
        if (isOpen() && records(file(program)).containsKey(digest(key))) {
            append(new Line(file(program), digest(key), ""));
        }
    }

    /** Drops the files that were used longest ago. */
    void prune() {
        Map<File, Long> lastUse = new HashMap<>();
        for (File file : Objects.requireNonNullElse(grew ? folder.toFile().listFiles() : null, new File[0])) {
            lastUse.put(file, file.lastModified());
        }
        long bytes = 0;
        for (Map.Entry<File, Long> file : lastUse.entrySet().stream()
                .sorted(Map.Entry.<File, Long>comparingByValue().reversed())
                .toList()) {
            bytes += Math.max(4096, file.getKey().length());
            if (bytes > MAX_BYTES) {
                file.getKey().delete();
            }
        }
    }

    private synchronized Map<String, String> records(Path file) {
        Map<String, String> records = held.remove(file);
        if (records == null) {
            records = read(file);
        }
        held.put(file, records);
        if (held.size() > FILES_HELD) {
            held.remove(held.keySet().iterator().next());
        }
        return records;
    }

    /** A line that was cut short or changed fails its checksum, and is passed over. */
    private static Map<String, String> read(Path file) {
        Map<String, String> records = new ConcurrentHashMap<>();
        try {
            for (String line : Files.readAllLines(Cache.touch(file), ISO_8859_1)) {
                String[] parts = line.split(" ", -1);
                if (parts.length == 3 && parts[2].equals(checksum(parts[0], parts[1]))) {
                    records.compute(parts[0], (key, old) -> parts[1].isEmpty() ? null : parts[1]);
                }
            }
        } catch (IOException nothingIsRemembered) {
            return records;
        }
        return records;
    }

    private synchronized void append(Line line) {
        records(line.file()).compute(line.key(), (key, old) -> line.value().isEmpty() ? null : line.value());
        try {
            Files.createDirectories(folder);
            Files.writeString(
                    line.file(),
                    String.join(" ", "\n" + line.key(), line.value(), checksum(line.key(), line.value())),
                    StandardOpenOption.CREATE,
                    line.file().toFile().length() > MAX_FILE_BYTES
                            ? StandardOpenOption.TRUNCATE_EXISTING
                            : StandardOpenOption.APPEND);
            grew = true;
        } catch (IOException itIsOnlyRunAgain) {
            // Remembering only ever saves time.
        }
    }

    private Path file(String program) {
        return folder.resolve(digest(judge + "\0" + program));
    }

    private static String digest(String text) {
        return DigestUtils.sha256Hex(text.getBytes(UTF_8)).substring(0, 40);
    }

    private static String checksum(String key, String value) {
        CRC32 checksum = new CRC32();
        checksum.update((key + value).getBytes(ISO_8859_1));
        return Long.toHexString(checksum.getValue());
    }
}
