package queens.checker.run;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.Stall;
import queens.checker.Verdict;
import queens.checker.cache.Cache;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.suite.parts.NamedFiles;
import queens.support.Message;
import queens.support.files.LargeBytes;
import queens.support.message.Messages;

/** Runs a program in a folder of its own, for no verdict, and collects what it printed and wrote. */
public final class HelperRunner {
    /** The launcher counts this much for each file and folder, on top of its size. */
    private static final int BYTES_PER_ENTRY = 4096;

    /** So that a small limit is not used up by the entries of the files that the helper creates. */
    private static final int FREE_ENTRIES = 16;

    private static final int SIGABRT = 6;

    private final Cache cache;
    private final RunnerPool runners;
    private final Job.Mode mode;
    private final NamedFiles files;

    /** Only a setter's program may have the mode of a helper, which writes files. */
    public HelperRunner(Cache cache, RunnerPool runners, Job.Mode mode, NamedFiles files) {
        this.files = files;
        this.mode = mode;
        this.cache = cache;
        this.runners = runners;
    }

    /** Runs it beside other programs, and again alone if they may have made it too slow. */
    public HelperResult run(Launch launch, HelperCall call) throws IOException {
        return new RunMemory(cache.ledger(), files).help(launch, call, () -> runAfresh(launch, call));
    }

    /** Runs a contestant's program just once, with no slack, and remembers a time-out too. */
    public HelperResult runBriefly(Launch launch, HelperCall call, Duration sleep) throws IOException {
        Path folder = cache.newScratch();
        try {
            RunLimits limits = limits(launch, call, folder).withSleep(sleep);
            Job job = job(launch, call, folder, limits.withCpuTimes(RunMemory.MARGIN));
            Execution run = new RunMemory(cache.ledger(), files)
                    .run(launch, call.limits(), limits, call.input(), () -> runners.run(job, call.input()));
            return result(launch, call, run, limits, folder);
        } finally {
            Cache.delete(folder);
        }
    }

    /** Starts a job, and says how it ended. */
    interface Start {
        Execution run(Job job) throws IOException;
    }

    /** Runs it once, in a way that the caller knows, and for this long on the clock. */
    HelperResult runBy(Start start, Launch launch, HelperCall call, Duration wall) throws IOException {
        Path folder = cache.newScratch();
        try {
            RunLimits limits = limits(launch, call, folder).withWall(wall);
            return result(launch, call, start.run(job(launch, call, folder, limits)), limits, folder);
        } finally {
            Cache.delete(folder);
        }
    }

    /** Fills the folder too, since its files count against the limit on the disk. */
    private RunLimits limits(Launch launch, HelperCall call, Path folder) throws IOException {
        long diskBytes =
                mode == Job.Mode.HELPER ? fill(folder, call) + call.outputBytes() + FREE_ENTRIES * BYTES_PER_ENTRY : 0;
        return RunLimits.of(call.limits(), launch.language(), 0).withWriting(call.outputBytes(), diskBytes);
    }

    private HelperResult runAfresh(Launch launch, HelperCall call) throws IOException {
        Path folder = cache.newScratch();
        try {
            RunLimits limits = limits(launch, call, folder);
            Execution run = runners.run(job(launch, call, folder, ProgramRunner.withSlack(limits)), call.input());
            if (ProgramRunner.isBorderline(run, limits) || (run.stall() == Stall.ASLEEP && !runners.isSureOfSleep())) {
                Cache.delete(folder);
                folder = cache.newScratch();
                fill(folder, call);
                run = runners.runAlone(job(launch, call, folder, limits), call.input());
            }
            return result(launch, call, run, limits, folder);
        } finally {
            Cache.delete(folder);
        }
    }

    private Job job(Launch launch, HelperCall call, Path folder, RunLimits limits) {
        List<String> command = new ArrayList<>(launch.command().apply(call.limits()));
        command.addAll(call.arguments());
        return new Job(command, folder, mode, launch.environment(), launch.access(), limits).with(files);
    }

    /** Writes the call's files, and returns how much of the disk limit they take. */
    private long fill(Path folder, HelperCall call) throws IOException {
        try {
            for (Map.Entry<String, byte[]> given : call.files().entrySet()) {
                Path file = folder.resolve(given.getKey());
                Files.createDirectories(requireNonNull(file.getParent()));
                try (OutputStream out = Files.newOutputStream(file)) {
                    LargeBytes.write(out, given.getValue());
                }
            }
        } catch (IOException e) {
            cache.requireRoom();
            throw e;
        }
        return size(entries(folder));
    }

    private HelperResult result(Launch launch, HelperCall call, Execution run, RunLimits limits, Path folder)
            throws IOException {
        if (!run.succeeded()) {
            // A checker that fails because of the machine must not pass for one that rejects an output.
            cache.requireRoom();
            Cache.requireIntact(launch.cached());
        }
        String errors = launch.withOwnNames(run.errors());
        boolean exited = run.stop() == Execution.Stop.NONE && run.signal() == 0;
        Optional<Message> stopped = Ruling.of(run, limits, launch.signs())
                .filter(ruling -> !exited || ruling.verdict() != Verdict.RE)
                .map(Ruling::why);
        List<Path> entries = stopped.isEmpty() ? entries(folder) : List.of();
        // Without the sandbox, nothing has measured the folder yet.
        if (size(entries) > limits.diskBytes()) {
            stopped = Optional.of(Message.of("ruling.files"));
        }
        return stopped.isPresent()
                ? new HelperResult(
                        -1,
                        stopped,
                        run.output(),
                        errors,
                        Map.of(),
                        run.stop() == Execution.Stop.NONE && run.signal() == SIGABRT)
                : new HelperResult(
                        run.exitStatus(), stopped, run.output(), errors, read(folder, entries, call.files()), false);
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.skip(1).toList();
        } catch (UncheckedIOException e) {
            throw new JudgeException(Messages.describe(requireNonNull(e.getCause())), e);
        }
    }

    private static long size(List<Path> entries) throws IOException {
        long bytes = 0;
        for (Path entry : entries) {
            bytes += BYTES_PER_ENTRY + (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS) ? Files.size(entry) : 0);
        }
        return bytes;
    }

    /** A given file that is unchanged is not held a second time. */
    private static Map<String, byte[]> read(Path folder, List<Path> entries, Map<String, byte[]> given)
            throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (Path file : entries) {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                // C's open() with no mode given can make a file that its owner may not read.
                Cache.openToOwner(file);
                String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                byte[] before = given.get(name);
                files.put(name, before != null && LargeBytes.holds(file, before) ? before : Files.readAllBytes(file));
            }
        }
        return files;
    }
}
