package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.suite.RequestException;

/** Builds the sandbox's native launcher from the sources in the jar, once for each cache. */
final class Launcher {
    private static final List<String> SOURCES = List.of("launcher.c", "confine.c", "filter.c", "repeat.c", "usage.c");
    private static final String HEADER = "launcher.h";

    private Launcher() {}

    static Path executable(Cache cache) throws IOException {
        String system = System.getProperty("os.name");
        if (!system.equals("Linux")) {
            throw JudgeException.noSandbox("it needs Linux, and this is " + system);
        }
        String processor = System.getProperty("os.arch");
        if (!List.of("amd64", "aarch64").contains(processor)) {
            throw JudgeException.noSandbox("it needs x86-64 or AArch64, and this is " + processor);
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
                .orElseThrow(() -> JudgeException.noSandbox(
                        "it is built with a C compiler, and there is none on the PATH (install gcc)"));
        try {
            return cache.publish("launcher", key.toString(), build(compiler, files, cache.newScratch()))
                    .resolve("launcher");
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            cache.requireRoom();
            throw new JudgeException(
                    "cannot build the sandbox's launcher in " + cache.root() + ": " + RequestException.describe(e), e);
        }
    }

    private static Path build(Path compiler, Map<String, byte[]> files, Path scratch) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(scratch.resolve(file.getKey()), file.getValue());
        }
        List<String> command =
                new ArrayList<>(List.of(compiler.toString(), "-std=gnu11", "-O2", "-pthread", "-o", "launcher"));
        command.addAll(SOURCES);
        Processes.ask(command, scratch);
        return scratch;
    }
}
