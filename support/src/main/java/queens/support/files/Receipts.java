package queens.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.codec.digest.DigestUtils;
import queens.support.cache.CacheNotes;

/**
 * Remembers the digests of the files that queens wrote, in the user's cache, with one list for each folder. A list that
 * is lost costs nothing but a needless copy.
 */
public final class Receipts {
    private static final CacheNotes LISTS = new CacheNotes("written");

    private final Map<Path, Properties> byFolder = new HashMap<>();

    /** Whether queens wrote this file, and no one has changed it since. */
    public boolean cover(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        Path real = file.toRealPath();
        String digest = listFor(real).getProperty(String.valueOf(real.getFileName()));
        return digest != null && digest.equals(digestOf(real));
    }

    /** Takes the digest of each file that was just written, by its real path. */
    static void record(Map<Path, String> written) throws IOException {
        Receipts receipts = new Receipts();
        written.forEach((file, digest) -> receipts.listFor(file).put(String.valueOf(file.getFileName()), digest));
        for (Map.Entry<Path, Properties> list : receipts.byFolder.entrySet()) {
            save(list.getKey(), list.getValue());
        }
    }

    static String digestOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        }
    }

    private Properties listFor(Path file) {
        return byFolder.computeIfAbsent(requireNonNull(file.getParent()), Receipts::load);
    }

    private static Properties load(Path folder) {
        Properties list = new Properties();
        try {
            list.load(new ByteArrayInputStream(LISTS.read(key(folder))));
        } catch (IOException | IllegalArgumentException damaged) {
            list.clear();
        }
        return list;
    }

    private static void save(Path folder, Properties list) throws IOException {
        list.keySet().removeIf(name -> !new File(folder.toFile(), name.toString()).exists());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        list.store(bytes, null);
        LISTS.write(key(folder), bytes.toByteArray());
    }

    private static byte[] key(Path folder) {
        return folder.toUri().toString().getBytes(UTF_8);
    }
}
