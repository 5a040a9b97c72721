package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the sandbox's native launcher from the sources in the jar, once for each cache. */
final class Launcher {
    private static final List<String> SOURCES = List.of("launcher.c", "confine.c", "filter.c", "usage.c");
    private static final String HEADER = "launcher.h";

    private Launcher() {}

    static Path executable(Cache cache) throws IOException {
        String system = System.getProperty("os.name");
        if (!system.equals("Linux")) {
            throw new JudgeException("it needs Linux, and this is " + system);
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        StringBuilder key = new StringBuilder(System.getProperty("os.arch") + System.getProperty("os.version"));
        for (String name : Stream.concat(SOURCES.stream(), Stream.of(HEADER)).toList()) {
            byte[] source = Resources.bytes("sandbox/" + name);
            files.put(name, source);
            key.append(new String(source, UTF_8));
        }
        Optional<Path> cached = cache.find("launcher", key.toString());
        if (cached.isPresent()) {
            return cached.get().resolve("launcher");
        }
        Path compiler = Stream.of("cc", "gcc", "clang")
                .flatMap(name -> Processes.onPath(name).stream())
                .findFirst()
                .orElseThrow(() -> new JudgeException(
                        "it is built with a C compiler, and there is none on the PATH (install gcc)"));
        Path scratch = cache.newScratch();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(scratch.resolve(file.getKey()), file.getValue());
        }
        List<String> command = new ArrayList<>(List.of(compiler.toString(), "-std=gnu11", "-O2", "-o", "launcher"));
        command.addAll(SOURCES);
        Processes.ask(command, scratch);
        return cache.publish("launcher", key.toString(), scratch).resolve("launcher");
    }
}
