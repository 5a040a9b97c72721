package queens.checker.sandbox;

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
import java.util.zip.CRC32C;
import queens.checker.JudgeException;
import queens.checker.cache.Cache;
import queens.support.Lists;
import queens.support.Message;
import queens.support.Resources;
import queens.support.message.Messages;

/** Builds the sandbox's native launcher from the sources in the jar, once for each cache. */
public final class Launcher {
    private static final List<String> SOURCES = List.of("launcher.c", "confine.c", "filter.c", "repeat.c", "usage.c");
    private static final String HEADER = "launcher.h";

    private Launcher() {}

    public static Path executable(Cache cache) throws IOException {
        String system = System.getProperty("os.name");
        if (!system.equals("Linux")) {
            throw JudgeException.noSandbox(Message.of("engine.needs-linux", system));
        }
        String processor = System.getProperty("os.arch");
        if (!List.of("amd64", "aarch64").contains(processor)) {
            throw JudgeException.noSandbox(Message.of("engine.needs-processor", processor));
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        StringBuilder key = new StringBuilder(System.getProperty("os.arch") + System.getProperty("os.version"));
        for (String name : Lists.concat(SOURCES, List.of(HEADER))) {
            byte[] source = Resources.bytes(Launcher.class, name);
            files.put(name, source);
            // A checksum, because SHA-256 is slow in a JVM that has just started.
            CRC32C checksum = new CRC32C();
            checksum.update(source);
            key.append(' ').append(source.length).append(' ').append(checksum.getValue());
        }
        Optional<Path> cached = cache.find("launcher", key.toString());
        if (cached.isPresent()) {
            return cached.get().resolve("launcher");
        }
        Path compiler = Stream.of("cc", "gcc", "clang")
                .flatMap(name -> Processes.onPath(name).stream())
                .findFirst()
                .orElseThrow(() -> JudgeException.noSandbox(Message.of("engine.needs-c-compiler")));
        try {
            return cache.publish("launcher", key.toString(), build(compiler, files, cache.newScratch()))
                    .resolve("launcher");
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            cache.requireRoom();
            throw new JudgeException(Message.of("engine.launcher-not-built", cache.root(), Messages.describe(e)), e);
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
