package queens.checker.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import queens.checker.Language;
import queens.checker.cache.Cache;
import queens.checker.project.BoundedText;
import queens.checker.project.SourceSet;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.support.Resources;

/** Runs one language's compile commands, and makes what all its builds share, such as a precompiled header. */
final class CompilerSession {
    private static final String TEMPORARY = ".tmp";

    private final Toolchain toolchain;
    private final Cache cache;
    private final RunnerPool runners;
    private final RunLimits limits;
    private final boolean confined;
    private final String identity;
    private final Optional<Path> tools;
    private final Map<String, Optional<Path>> prepared = new HashMap<>();
    private volatile boolean preparingWasStopped;

    CompilerSession(Toolchain toolchain, Cache cache, RunnerPool runners, boolean confined, RunLimits limits)
            throws IOException {
        this.limits = limits;
        this.confined = confined;
        this.toolchain = toolchain;
        this.cache = cache;
        this.runners = runners;
        this.tools =
                toolchain.language().definition().contains("{tools}") ? Optional.of(toolsJar(cache)) : Optional.empty();
        // What was built with no sandbox may have read anything, so a confined judge never reuses it.
        this.identity = String.join("\0", toolchain.identity(), "" + confined, tools.toString());
    }

    Toolchain toolchain() {
        return toolchain;
    }

    boolean isConfined() {
        return confined;
    }

    RunLimits limits() {
        return limits;
    }

    /** Whether a limit stopped the making of the shared folder. Each build then has that work to do too. */
    boolean preparingWasStopped() {
        return preparingWasStopped;
    }

    /** The part of a cache key that stands for the compiler and its flags. */
    String identity() {
        return identity;
    }

    /** Runs the commands of a key in a scratch folder, and returns the last or the first that failed. */
    Execution run(String key, Map<String, List<String>> given, Path scratch, Optional<Path> shared) throws IOException {
        Map<String, List<String>> values = new HashMap<>(given);
        tools.ifPresent(jar -> values.put(
                "tools", List.of(Cache.touch(jar).resolve("tools.jar").toString())));
        values.put("prepared_flags", preparedFlags("prepared_compile_flags", shared));
        Map<String, String> environment = new HashMap<>(toolchain.environment());
        String temporary = Files.createDirectory(scratch.resolve(TEMPORARY)).toString();
        environment.putAll(Map.of("TMPDIR", temporary, "HOME", temporary));
        Access access = toolchain
                .access()
                .reading(Stream.concat(tools.stream(), shared.stream()).toList());
        List<String> rest = toolchain.command(key, values);
        try {
            while (true) {
                int end = rest.contains("&&") ? rest.indexOf("&&") : rest.size();
                Execution run = runners.run(
                        new Job(rest.subList(0, end), scratch, Job.Mode.COMPILER, environment, access, limits),
                        new byte[0]);
                if (!run.succeeded()) {
                    Cache.requireIntact(
                            Stream.concat(tools.stream(), shared.stream()).toList());
                }
                if (!run.succeeded() || end == rest.size()) {
                    return run;
                }
                rest = rest.subList(end + 1, rest.size());
            }
        } finally {
            Cache.delete(scratch.resolve(TEMPORARY));
        }
    }

    List<String> preparedFlags(String key, Optional<Path> shared) {
        return shared.map(folder -> toolchain
                        .language()
                        .command(
                                key,
                                Map.of("prepared", List.of(Cache.touch(folder).toString()))))
                .orElse(List.of());
    }

    /** The shared folder, such as a precompiled header, if this program may use it. It only ever saves time. */
    Optional<Path> preparedFor(SourceSet sources, String standard) throws IOException {
        Language language = toolchain.language();
        boolean applies = !language.text("prepare").isEmpty()
                && language.text("compile").contains("{prepared_flags}")
                && standard.equals(language.standards().get(0))
                && language.pattern("prepare_when")
                        .map(when -> sources.loose().isEmpty()
                                && BoundedText.matcher(when, sources.entry().text())
                                        .find())
                        .orElse(true);
        return applies ? prepare(standard) : Optional.empty();
    }

    /** It is made from the language's own text, never a submission's, so no student can poison it. */
    private synchronized Optional<Path> prepare(String standard) throws IOException {
        if (!prepared.containsKey(standard)) {
            Optional<Path> folder = cache.find("prepared", identity);
            if (folder.isEmpty()) {
                Path scratch = cache.newScratch();
                String name = toolchain.language().text("prepare_file");
                if (!name.isEmpty()) {
                    Path file = scratch.resolve(name);
                    Files.createDirectories(requireNonNull(file.getParent()));
                    Files.write(file, toolchain.language().text("prepare_text").getBytes(UTF_8));
                }
                Execution run = run("prepare", Map.of("standard", List.of(standard)), scratch, Optional.empty());
                if (run.succeeded()) {
                    folder = Optional.of(cache.publish("prepared", identity, scratch));
                } else {
                    preparingWasStopped = run.stop() != Execution.Stop.NONE;
                    Cache.delete(scratch);
                }
            }
            prepared.put(standard, folder);
        }
        return requireNonNull(prepared.get(standard));
    }

    /** The programs that run in a build, in a jar of their own, because the judge's jar also holds the built-in tests. */
    private static Path toolsJar(Cache cache) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (String name : List.of(
                    "JavaBuild",
                    "JavaBuild$Source",
                    "JavaBuild$ClassesInMemory",
                    "JavaBuild$ClassesInMemory$1",
                    "KotlinStart")) {
                ZipEntry entry = new ZipEntry("queens/checker/" + name + ".class");
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                jar.putNextEntry(entry);
                jar.write(Resources.bytes(CompilerSession.class, "/queens/checker/" + name + ".class"));
            }
        }
        String key = bytes.toString(ISO_8859_1);
        Optional<Path> cached = cache.find("tools", key);
        if (cached.isPresent()) {
            return cached.get();
        }
        Path scratch = cache.newScratch();
        // A class-data archive is valid only for a jar with the time that it had then.
        Files.setLastModifiedTime(
                Files.write(scratch.resolve("tools.jar"), bytes.toByteArray()),
                FileTime.fromMillis(1_000_000_000_000L));
        return cache.publish("tools", key, scratch);
    }
}
