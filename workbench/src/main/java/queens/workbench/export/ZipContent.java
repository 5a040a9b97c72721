package queens.workbench.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import queens.suite.Content;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.text.Excerpt;

/** A zip whose bytes depend on nothing but its files and their order. No file is read until the zip is. */
final class ZipContent implements Content {
    private static final int UNIX = 3;
    private static final int EXECUTABLE_FILE = 0100755;

    private final Map<String, Content> files = new LinkedHashMap<>();
    private final Set<String> executables = new HashSet<>();

    ZipContent add(String name, String text) {
        return add(name, Content.of(text));
    }

    /** Folders get entries of their own, without which DOMjudge misses a program that has one. */
    ZipContent add(String name, Content content) {
        for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
            files.putIfAbsent(name.substring(0, slash + 1), Content.of(""));
        }
        files.put(name, content);
        return this;
    }

    /** Scripts named {@code build} or {@code run} are made executable, as the ICPC format requires. */
    ZipContent addAll(String folder, Map<String, Content> contents) {
        contents.forEach((name, content) -> {
            add(folder + name, content);
            if (Names.fileName(name).matches("build|run")) {
                executables.add(folder + name);
            }
        });
        return this;
    }

    ZipContent addTest(String stem, String answerExtension, PackedTest test) {
        return add(stem + ".in", test.input()).add(stem + answerExtension, test.answer());
    }

    /** A built-in problem's file starts with a comment from which queens reads the problem and the bound back. */
    ZipContent addYaml(String name, Parcel parcel, Map<String, Object> values) {
        return add(name, (parcel.mark.isEmpty() ? "" : "# " + parcel.mark + "\n") + yaml(values));
    }

    static String yaml(Map<String, Object> values) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        return new Yaml(options).dump(values);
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
    @Override
    public byte[] read() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int directory;
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, Content> file : files.entrySet()) {
                byte[] content = file.getValue().read();
                CRC32 checksum = new CRC32();
                checksum.update(content);
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(content.length);
                entry.setCrc(checksum.getValue());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(content);
                zip.closeEntry();
            }
            directory = bytes.size();
        }
        return withModes(bytes.toByteArray(), directory);
    }

    /**
     * The JDK cannot give an entry a mode, and another writer would change the bytes of every package. So the modes are
     * put into the records of the central directory, which starts at this offset.
     */
    private byte[] withModes(byte[] zip, int directory) {
        ByteBuffer records = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int at = directory;
        for (String name : files.keySet()) {
            if (executables.contains(name)) {
                records.put(at + 5, (byte) UNIX).putInt(at + 38, EXECUTABLE_FILE << 16);
            }
            // The fixed fields, then the lengths of the name, the extra field and the comment.
            at += 46 + records.getChar(at + 28) + records.getChar(at + 30) + records.getChar(at + 32);
        }
        return zip;
    }

    /** For files of the setter's naming, in a folder that has others. One may be there already only with the same bytes. */
    ZipContent addApart(String folder, Map<String, Content> contents) throws IOException {
        for (Map.Entry<String, Content> file : contents.entrySet()) {
            Content there = files.get(folder + file.getKey());
            Parcel.require(
                    there == null || Arrays.equals(there.read(), file.getValue().read()),
                    Message.of("export.same-name", Excerpt.name(file.getKey())));
        }
        return addAll(folder, contents);
    }
}
