package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.suite.Limits;
import queens.support.text.Excerpt;

/** Builds one program from its sources, or finds it in the cache. */
final class Compilation {
    private static final String LOG = ".log";
    private static final String STANDARD = ".standard";
    private static final int MAX_LOG = 16_000;
    private static final long MAX_STACK_MIB = 1000;
    private static final Duration CPU_FOR_ALL_ATTEMPTS = Duration.ofMinutes(2);

    private final Workshop workshop;
    private final Cache cache;
    private final Language language;

    Compilation(Workshop workshop, Cache cache) {
        this.workshop = workshop;
        this.cache = cache;
        this.language = workshop.toolchain().language();
    }

    /**
     * Tries each standard in turn, for each way to put the sources together. If nothing works, the errors are those of
     * the first attempt. Only successes are cached, so that a passing fault of the machine's is never remembered.
     */
    Program build(List<SourceSet> ways, boolean reuse) throws IOException {
        SourceSet sources = ways.get(0);
        Program firstFailure = null;
        Duration spent = Duration.ZERO;
        for (SourceSet way : ways) {
            Staging staging = new Staging(way);
            String key = workshop.identity() + staging.key();
            Optional<Path> cached = reuse ? cache.find("build", key) : Optional.empty();
            if (cached.isPresent()) {
                return built(sources, staging, cached.get());
            }
            for (String standard : language.standards()) {
                Path scratch = cache.newScratch();
                staging.writeTo(scratch);
                Optional<Execution> run = compile(staging, standard, scratch);
                String log = run.map(done -> Staging.translate(
                                new String(done.output(), 0, Math.min(done.output().length, 2 * MAX_LOG), UTF_8)
                                        + done.errors(),
                                scratch,
                                Map.of()))
                        .orElse("");
                if (run.isEmpty() || run.get().succeeded()) {
                    return built(sources, staging, publish(key, scratch, standard, log));
                }
                cache.requireRoom();
                Cache.delete(scratch);
                Program failure = failed(staging, run.get(), Staging.translate(log, scratch, staging.ownNames()));
                firstFailure = firstFailure == null ? failure : firstFailure;
                if (run.get().stop() != Execution.Stop.NONE) {
                    return failure;
                }
                spent = spent.plus(run.get().cpu());
                if (spent.compareTo(CPU_FOR_ALL_ATTEMPTS) > 0) {
                    return firstFailure;
                }
            }
        }
        return requireNonNull(firstFailure);
    }

    private Optional<Execution> compile(Staging staging, String standard, Path scratch) throws IOException {
        if (language.text("compile").isEmpty()) {
            return Optional.empty();
        }
        Map<String, List<String>> values = Map.of(
                "standard",
                List.of(standard),
                "sources",
                staging.units(),
                "entry",
                staging.units().subList(0, 1),
                "header_folders",
                staging.headerFlags());
        return Optional.of(workshop.run("compile", values, scratch, workshop.preparedFor(staging.sources(), standard)));
    }

    private Path publish(String key, Path scratch, String standard, String log) throws IOException {
        for (Map.Entry<String, String> note :
                Map.of(LOG, Excerpt.block(log, MAX_LOG), STANDARD, standard).entrySet()) {
            Cache.delete(scratch.resolve(note.getKey()));
            Files.writeString(scratch.resolve(note.getKey()), note.getValue(), StandardOpenOption.CREATE_NEW);
        }
        if (Files.isRegularFile(executable(scratch), LinkOption.NOFOLLOW_LINKS)) {
            executable(scratch).toFile().setExecutable(true);
        }
        return cache.publish("build", key, scratch);
    }

    private Program built(SourceSet offered, Staging staging, Path folder) throws IOException {
        SourceSet sources = staging.sources();
        Toolchain toolchain = workshop.toolchain();
        String standard = Files.readString(folder.resolve(STANDARD));
        String log = Excerpt.block(
                Staging.translate(Files.readString(folder.resolve(LOG)), folder, staging.ownNames()), 2 * MAX_LOG);
        Path program = executable(folder);
        if (language.text("run").contains("{program}") && !Files.exists(program)) {
            return new Program(
                    report(Verdict.CE, "the compiler made no program", log, sources, List.of(), standard), null);
        }
        Cache.requireExecutable(program);
        List<String> notes = new ArrayList<>();
        if (!standard.equals(language.standards().get(0))) {
            notes.add("it does not compile under " + language.standards().get(0) + ", so it was judged under "
                    + standard);
        }
        if (sources.asSaved()) {
            notes.add("it builds only in the encoding that it was saved in, not as UTF-8");
        }
        if (!sources.loose().containsAll(offered.loose())) {
            notes.add("it builds only without "
                    + offered.loose().stream()
                            .filter(source -> !sources.loose().contains(source))
                            .map(Source::name)
                            .collect(Collectors.joining(", ")));
        }
        Optional<Path> shared = language.text("prepared_run_flags").isEmpty()
                ? Optional.empty()
                : workshop.preparedFor(sources, standard);
        Map<Limits, List<String>> commands = new ConcurrentHashMap<>();
        Map<String, List<String>> values = Map.of(
                "program", List.of(program.toString()),
                "build", List.of(folder.toString()),
                "entry", List.of(staging.units().get(0)),
                "prepared_flags", workshop.preparedFlags("prepared_run_flags", shared));
        Function<Limits, List<String>> command =
                limits -> commands.computeIfAbsent(limits, any -> toolchain.command("run", withMemory(values, limits)));
        Access access = ReadyProgram.running(
                        toolchain.access(),
                        Path.of(command.apply(Limits.DEFAULT).get(0)),
                        folder)
                .reading(shared.stream().toList());
        long staticBytes = Files.exists(program) ? ExecutableFile.read(program).staticBytes() : 0;
        return new Program(
                report(Verdict.AC, "", log, sources, notes, standard),
                new Program.Launch(
                        language,
                        command,
                        toolchain.environment(),
                        access,
                        folder,
                        Stream.concat(Stream.of(folder), shared.stream()).toList(),
                        staging.ownNames(),
                        new Ruling.MemorySigns(staticBytes, language.pattern("out_of_memory"))));
    }

    /** A heap an eighth above the limit leaves the limit itself for live data; resident memory is what is judged. */
    private static Map<String, List<String>> withMemory(Map<String, List<String>> values, Limits limits) {
        Map<String, List<String>> all = new HashMap<>(values);
        all.put("memory_mib", List.of("" + limits.memoryMib()));
        all.put("heap_mib", List.of("" + Math.max(16, limits.memoryMib() + limits.memoryMib() / 8)));
        all.put("stack_kib", List.of("" + Math.min(limits.memoryMib(), MAX_STACK_MIB) * 1024));
        return all;
    }

    private Program failed(Staging staging, Execution run, String log) {
        Bounds limits = Bounds.COMPILER;
        String message = switch (run.stop()) {
            case NONE -> CompileHints.explain(staging.sources(), log);
            case CPU, WALL -> "the compiler passed its time limit";
            case MEMORY -> "the compiler passed its memory limit of " + limits.memoryBytes() / Bounds.MIB + " MiB";
            case DISK -> "the compiler passed its disk limit of " + limits.diskBytes() / Bounds.MIB + " MiB";
            case OUTPUT -> "the compiler printed too much";
            case TASKS -> "the compiler started too many processes";
            case NOT_STARTED -> "the compiler could not be started: " + Excerpt.line(log, 300);
        };

        Verdict verdict = run.stop() == Execution.Stop.NOT_STARTED ? Verdict.JE : Verdict.CE;
        return new Program(
                report(
                        verdict,
                        message,
                        Excerpt.block(log, MAX_LOG),
                        staging.sources(),
                        List.of(),
                        language.standards().get(0)),
                null);
    }

    private Build report(
            Verdict verdict, String message, String log, SourceSet sources, List<String> notes, String standard) {
        String flags = language.text(language.text("compile").contains("{flags}") ? "flags" : "compile")
                .replaceAll("\\{[a-z_]+} ?", "")
                .strip();
        String compiler = Stream.of(workshop.toolchain().version(), standard, flags)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new Build(
                verdict,
                Optional.of(language),
                message,
                log,
                notes.stream().map(Excerpt::name).toList(),
                "",
                compiler,
                sources.all().stream().map(Source::file).toList());
    }

    private static Path executable(Path folder) {
        return folder.resolve(Processes.WINDOWS ? "program.exe" : "program");
    }
}
