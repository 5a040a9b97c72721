package queens.checker.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.checker.sandbox.Processes;

/**
 * What an executable's header says.
 *
 * @param interpreter the dynamic loader, or the program named after {@code #!}
 * @param staticBytes the memory that its segments take once loaded
 */
record ExecutableFile(Kind kind, Optional<String> interpreter, long staticBytes) {
    private static final int HEADER_BYTES = 1 << 14;
    private static final int LOAD = 1;
    private static final int INTERPRETER = 3;

    enum Kind {
        NONE,
        SCRIPT,
        LINUX,
        MACOS,
        WINDOWS;

        boolean runsHere() {
            String system = System.getProperty("os.name");
            Kind here = Processes.WINDOWS ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
            return this == here || (this == SCRIPT && !Processes.WINDOWS);
        }
    }

    static ExecutableFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return of(in.readNBytes(HEADER_BYTES));
        }
    }

    static ExecutableFile of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 256), ISO_8859_1);
        if (head.startsWith("\u007FELF")) {
            return elf(bytes);
        }
        if (head.startsWith("#!")) {
            List<String> words = List.of(
                    head.lines().findFirst().orElseThrow().substring(2).strip().split("\\s+", -1));
            return new ExecutableFile(
                    Kind.SCRIPT, Optional.of(words.get(words.get(0).endsWith("/env") && words.size() > 1 ? 1 : 0)), 0);
        }
        Kind kind = head.startsWith("MZ") && head.indexOf('\0') > 0
                ? Kind.WINDOWS
                : head.startsWith("\u00CF\u00FA\u00ED\u00FE") ? Kind.MACOS : Kind.NONE;
        return new ExecutableFile(kind, Optional.empty(), 0);
    }

    /** Reads the program headers of a 64-bit little-endian file, the only kind that the sandbox runs. */
    private static ExecutableFile elf(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Optional<String> interpreter = Optional.empty();
        long staticBytes = 0;
        try {
            for (int i = 0; i < file.getShort(0x38); i++) {
                int header = (int) file.getLong(0x20) + i * file.getShort(0x36);
                if (file.getInt(header) == LOAD) {
                    staticBytes += file.getLong(header + 0x28);
                } else if (file.getInt(header) == INTERPRETER) {
                    interpreter = Optional.of(new String(
                            bytes, (int) file.getLong(header + 8), (int) file.getLong(header + 0x20) - 1, UTF_8));
                }
            }
        } catch (IndexOutOfBoundsException unusual) {
            // The kernel has the last word on such a file.
        }
        return new ExecutableFile(Kind.LINUX, interpreter, staticBytes);
    }
}
