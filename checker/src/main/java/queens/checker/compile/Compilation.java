package queens.checker.compile;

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
import queens.checker.Build;
import queens.checker.Language;
import queens.checker.Verdict;
import queens.checker.cache.Cache;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.checker.sandbox.Access;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Processes;
import queens.suite.Limits;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Builds one program from its sources, or finds it in the cache. */
final class Compilation {
    private static final String LOG = ".log";
    private static final String STANDARD = ".standard";
    private static final int MAX_LOG = 16_000;
    private static final long MAX_STACK_MIB = 1000;
    private static final Duration CPU_FOR_ALL_ATTEMPTS = Duration.ofMinutes(2);

    private final CompilerSession session;
    private final Cache cache;
    private final Language language;

    Compilation(CompilerSession session, Cache cache) {
        this.session = session;
        this.cache = cache;
        this.language = session.toolchain().language();
    }

    /**
     * Tries each standard in turn, for each way to put the sources together. If nothing works, the errors are those of
     * the first attempt. An error is remembered only if it names a source, which a passing fault of the machine's does not.
     */
    BuiltProgram build(List<SourceSet> ways, boolean reuse) throws IOException {
        SourceSet sources = ways.get(0);
        BuiltProgram firstFailure = null;
        Duration spent = Duration.ZERO;
        for (SourceSet way : ways) {
            Staging staging = new Staging(way);
            String key = session.identity() + staging.key();
            Optional<Path> cached = reuse ? cache.find("build", key) : Optional.empty();
            if (cached.isPresent()) {
                return built(sources, staging, cached.get());
            }
            for (String standard : language.standards()) {
                Optional<byte[]> known = reuse ? cache.ledger().get(key, standard) : Optional.empty();
                if (known.isPresent()) {
                    BuiltProgram failure = failed(staging, Optional.empty(), new String(known.get(), UTF_8));
                    firstFailure = firstFailure == null ? failure : firstFailure;
                    continue;
                }
                Attempt attempt = attempt(staging, language.withStandIns(standard));
                Path scratch = attempt.scratch();
                Optional<Execution> run = attempt.run();
                String log = attempt.log();
                if (run.isEmpty() || run.get().succeeded()) {
                    return built(sources, staging, publish(key, scratch, standard + "\n" + attempt.standard(), log));
                }
                cache.requireRoom();
                Cache.delete(scratch);
                Optional<CompilerStop> stop =
                        CompilerStop.of(run.get(), session.limits(), session.preparingWasStopped());
                BuiltProgram failure = failed(staging, stop, log);
                if (reuse && stop.isEmpty() && run.get().signal() == 0 && Staging.namesASource(log)) {
                    cache.ledger().put(key, standard, log.getBytes(UTF_8));
                }
                firstFailure = firstFailure == null ? failure : firstFailure;
                if (stop.isPresent()) {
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

    private record Attempt(String standard, Path scratch, Optional<Execution> run, String log) {}

    /** Under the first of these standards that the compiler knows. */
    private Attempt attempt(Staging staging, List<String> standards) throws IOException {
        String standard = standards.get(0);
        Path scratch = cache.newScratch();
        staging.writeTo(scratch);
        Optional<Execution> run = compile(staging, standard, scratch);
        String log = run.map(done -> Staging.translate(
                        new String(done.output(), 0, Math.min(done.output().length, 2 * MAX_LOG), UTF_8)
                                + done.errors(),
                        scratch,
                        Map.of()))
                .orElse("");
        if (standards.size() > 1
                && run.filter(Execution::succeeded).isEmpty()
                && log.contains(standard)
                && !Staging.namesASource(log)) {
            Cache.delete(scratch);
            return attempt(staging, standards.subList(1, standards.size()));
        }
        return new Attempt(standard, scratch, run, log);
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
        return Optional.of(session.run("compile", values, scratch, session.preparedFor(staging.sources(), standard)));
    }

    private Path publish(String key, Path scratch, String standard, String log) throws IOException {
        for (Map.Entry<String, String> note :
                Map.of(LOG, Excerpt.block(log, MAX_LOG), STANDARD, standard).entrySet()) {
            Cache.delete(scratch.resolve(note.getKey()));
            Files.writeString(scratch.resolve(note.getKey()), note.getValue(), StandardOpenOption.CREATE_NEW);
        }
        // Some linkers for Windows, such as Microsoft's under rustc, take the name as it is given.
        if (!Files.exists(executable(scratch))
                && Files.isRegularFile(scratch.resolve("program"), LinkOption.NOFOLLOW_LINKS)) {
            Files.move(scratch.resolve("program"), executable(scratch));
        }
        if (Files.isRegularFile(executable(scratch), LinkOption.NOFOLLOW_LINKS)) {
            executable(scratch).toFile().setExecutable(true);
        }
        return cache.publish("build", key, scratch);
    }

    private BuiltProgram built(SourceSet offered, Staging staging, Path folder) throws IOException {
        SourceSet sources = staging.sources();
        Toolchain toolchain = session.toolchain();
        // The standard that was asked for, and the one that the compiler was given for it.
        String[] standards = Files.readString(folder.resolve(STANDARD)).split("\n", -1);
        String standard = standards[standards.length - 1];
        String log = Excerpt.block(
                Staging.translate(Files.readString(folder.resolve(LOG)), folder, staging.ownNames()), 2 * MAX_LOG);
        Path program = executable(folder);
        if (language.text("run").contains("{program}") && !Files.exists(program)) {
            return new BuiltProgram(
                    report(Verdict.CE, Message.of("compile.no-program"), log, sources, List.of(), standard), null);
        }
        Cache.requireExecutable(program);
        Optional<Path> shared = language.text("prepared_run_flags").isEmpty()
                ? Optional.empty()
                : session.preparedFor(sources, standard);
        Map<Integer, List<String>> commands = new ConcurrentHashMap<>();
        Map<String, List<String>> values = Map.of(
                "program", List.of(program.toString()),
                "build", List.of(folder.toString()),
                "entry", List.of(staging.units().get(0)),
                "prepared_flags", session.preparedFlags("prepared_run_flags", shared));
        Function<Limits, List<String>> command = limits -> commands.computeIfAbsent(
                language.ownMemoryMib(limits), mib -> toolchain.command("run", withMemory(values, mib)));
        Access access = ReadyProgram.running(
                        toolchain.access(),
                        Path.of(command.apply(Limits.DEFAULT).get(0)),
                        folder)
                .reading(shared.stream().toList());
        long staticBytes = Files.exists(program) ? ExecutableFile.read(program).staticBytes() : 0;
        return new BuiltProgram(
                report(Verdict.AC, Messages.NONE, log, sources, notes(offered, sources, standards[0]), standard),
                new Launch(
                        language,
                        command,
                        toolchain.environment(),
                        access,
                        folder,
                        cache.root(),
                        Lists.concat(List.of(folder), shared.stream().toList()),
                        staging.ownNames(),
                        new MemorySigns(staticBytes, language.pattern("out_of_memory"))));
    }

    /** Says how the build that worked differs from the first one that was tried. */
    private List<Message> notes(SourceSet offered, SourceSet built, String standard) {
        List<Message> notes = new ArrayList<>();
        if (!standard.equals(language.standards().get(0))) {
            notes.add(Message.of("compile.other-standard", language.standards().get(0), standard));
        }
        CompileHints.python2(built.entry()).ifPresent(notes::add);
        if (built.asSaved()) {
            notes.add(Message.of("compile.saved-encoding"));
        }
        List<String> leftOut = offered.loose().stream()
                .filter(source -> !built.loose().contains(source))
                .map(source -> Excerpt.name(source.name()))
                .toList();
        if (!leftOut.isEmpty()) {
            notes.add(Message.of("compile.only-without", Messages.list(leftOut)));
        }
        return notes;
    }

    /** A heap an eighth above the limit leaves the limit itself for live data; resident memory is what is judged. */
    private static Map<String, List<String>> withMemory(Map<String, List<String>> values, int mib) {
        Map<String, List<String>> all = new HashMap<>(values);
        all.put("memory_mib", List.of("" + mib));
        all.put("heap_mib", List.of("" + Math.max(16, mib + mib / 8)));
        all.put("stack_kib", List.of("" + Math.min(mib, MAX_STACK_MIB) * 1024));
        return all;
    }

    private BuiltProgram failed(Staging staging, Optional<CompilerStop> stop, String stagedLog) {
        String log = Staging.translate(stagedLog, cache.root(), staging.ownNames());
        Message message = stop.map(CompilerStop::why)
                .orElseGet(() -> CompileHints.explain(staging.sources(), log, session.isConfined()));
        Verdict verdict = stop.map(CompilerStop::verdict).orElse(Verdict.CE);
        return new BuiltProgram(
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
            Verdict verdict, Message message, String log, SourceSet sources, List<Message> notes, String standard) {
        String flags = language.text(language.text("compile").contains("{flags}") ? "flags" : "compile")
                .replaceAll("\\{[a-z_]+} ?", "")
                .strip();
        String compiler = Stream.of(session.toolchain().version(), standard, flags)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new Build(
                verdict,
                Optional.of(language),
                message,
                log,
                List.copyOf(notes),
                Messages.NONE,
                compiler,
                sources.all().stream().map(Source::file).toList());
    }

    private static Path executable(Path folder) {
        return folder.resolve(Processes.WINDOWS ? "program.exe" : "program");
    }
}
