package queens.checker.sandbox;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What it takes for a program to run on Windows as it does in the sandbox. */
final class WindowsHost {
    private static final List<String> COMPILERS = List.of(
            "Dev-Cpp\\MinGW64",
            "Dev-Cpp\\MinGW32",
            "Dev-Cpp\\TDM-GCC-64",
            "Embarcadero\\Dev-Cpp\\TDM-GCC-64",
            "RedPanda-Cpp\\mingw64",
            "CodeBlocks\\MinGW",
            "msys64\\ucrt64",
            "msys64\\mingw64",
            "mingw64",
            "MinGW");
    private static final int PE_POINTER = 0x3C;
    private static final int OPTIONAL_HEADER = 24;
    private static final int STACK_RESERVE = 72;
    private static final short WIDE = 0x20B;

    /** Every thread reserves as much, and a 32-bit program has 2 GiB for them all. */
    private static final long MOST_NARROW_STACK = 256 << 20;

    private WindowsHost() {}

    /** Where Dev-C++, Code::Blocks and Python's installer put their tools, without adding them to the PATH. */
    static List<String> installFolders(Function<String, @Nullable String> environment) {
        Stream<String> roots = Stream.concat(
                Stream.of("ProgramFiles", "ProgramFiles(x86)", "SystemDrive")
                        .flatMap(name -> Stream.ofNullable(environment.apply(name))),
                Stream.of("D:", "D:\\Program Files", "D:\\Program Files (x86)"));
        return Stream.of(
                        roots.flatMap(root -> COMPILERS.stream().map(compiler -> root + "\\" + compiler + "\\bin")),
                        Stream.ofNullable(environment.apply("SystemRoot")),
                        Stream.ofNullable(environment.apply("LOCALAPPDATA"))
                                .map(own -> own + "\\Programs\\Python\\Launcher"))
                .flatMap(folders -> folders)
                .toList();
    }

    /** A compiler, and each program that it builds, finds its libraries there. */
    static void putFirstOnPath(Map<String, String> environment, @Nullable String folder) {
        if (folder != null) {
            environment.merge(nameOf("PATH", environment), folder, (path, first) -> first + ";" + path);
        }
    }

    /** With no shell to find, {@code system("pause")} fails at once and prints nothing, as it does in the sandbox. */
    static void hideShell(Map<String, String> environment, Path emptyFolder) {
        environment.put(
                nameOf("ComSpec", environment),
                emptyFolder.resolve("no-shell.exe").toString());
        environment.computeIfPresent(
                nameOf("PATH", environment),
                (name, path) -> Stream.of(path.split(";", -1))
                        .filter(folder -> !new File(folder, "cmd.exe").exists())
                        .collect(Collectors.joining(";")));
    }

    /** An executable's header fixes its stack, mostly at 1 or 2 MB. Anything that is not one comes back as it is. */
    static byte[] withStack(byte[] executable, long stackBytes) {
        ByteBuffer file = ByteBuffer.wrap(executable.clone()).order(ByteOrder.LITTLE_ENDIAN);
        try {
            int header = file.getInt(PE_POINTER);
            if (file.getShort(0) != ('M' | 'Z' << 8) || file.getInt(header) != ('P' | 'E' << 8)) {
                return executable;
            }
            int reserve = header + OPTIONAL_HEADER + STACK_RESERVE;
            return (file.getShort(header + OPTIONAL_HEADER) == WIDE
                            ? file.putLong(reserve, stackBytes)
                            : file.putInt(reserve, (int) Math.min(stackBytes, MOST_NARROW_STACK)))
                    .array();
        } catch (IndexOutOfBoundsException cutShort) {
            return executable;
        }
    }

    /** Windows ignores the case of a variable's name, but Java's map of them does not. */
    private static String nameOf(String variable, Map<String, String> environment) {
        return environment.keySet().stream()
                .filter(variable::equalsIgnoreCase)
                .findFirst()
                .orElse(variable);
    }
}
