package queens.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** A zip whose bytes depend on nothing but its files and their order. */
final class Archive {
    private final Map<String, String> files = new LinkedHashMap<>();

    /** Folders get entries of their own, without which DOMjudge misses a program that has one. */
    Archive add(String name, String text) {
        for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            files.putIfAbsent(name.substring(0, slash + 1), "");
        }
        files.put(name, text);
        return this;
    }

    Archive addTest(String stem, String answerExtension, Parcel.Test test) {
        return add(stem + ".in", test.input()).add(stem + answerExtension, test.answer());
    }

    /** The first line is a comment from which queens reads the problem and the bound back. */
    Archive addYaml(String name, Parcel parcel, Map<String, Object> values) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        return add(name, "# " + parcel.info.mark() + "\n" + new Yaml(options).dump(values));
    }

    /** A map that keeps its order, from keys and values in turn. */
    static Map<String, Object> map(@Nullable Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return map;
    }

    /** Nothing is compressed, because different builds of zlib give different bytes. */
    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                byte[] content = file.getValue().getBytes(UTF_8);
                CRC32 checksum = new CRC32();
                checksum.update(content);
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(content.length);
                entry.setCrc(checksum.getValue());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(content);
            }
        }
        return bytes.toByteArray();
    }
}
