package queens.checker.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.cache.Cache;
import queens.support.message.Messages;

/**
 * Runs jobs with nothing but the JDK, and confines nothing. It holds the time and output limits everywhere. CPU time
 * and memory are sampled while the process lives, so they are unknown for a short run, and memory needs Linux.
 */
final class PortableRunner implements Runner {
    private static final int SAMPLE_MILLIS = 10;
    private static final int SIGNAL_BASE = 128;
    /** A status above this is likelier a count returned from main, and 31 would be read as a refused allocation. */
    private static final int LAST_SIGNAL = 15;

    private static final Pattern RUNTIME_SETTING =
            Pattern.compile("(JAVA_TOOL|JDK_JAVA|_JAVA|NODE)_OPTIONS|GO(FLAGS|OS|ARCH)|(PYTHON|PYPY|MONO_)\\w*+");
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    private final Cache cache;
    private final Set<ProcessHandle> running = ConcurrentHashMap.newKeySet();

    private final List<String> prefix;

    PortableRunner(Cache cache, List<String> prefix) {
        this.cache = cache;
        this.prefix = prefix;
    }

    /** The words to put before a command so that its addresses repeat; none where the system cannot do that. */
    static List<String> fixedAddressPrefix(Path emptyFolder) throws IOException {
        Optional<Path> setarch = Processes.onPath("setarch");
        try {
            if (setarch.isPresent()) {
                Processes.ask(List.of(setarch.get().toString(), "-R", "true"), emptyFolder);
                return List.of(setarch.get().toString(), "-R");
            }
        } catch (JudgeException refusedInThisContainer) {
            // Programs still run, at random addresses, and doctor says so.
        }
        return List.of();
    }

    @Override
    public Execution run(Job job, byte[] input) throws IOException {
        Path scratch = cache.newScratch();
        try {
            ProcessBuilder builder = new ProcessBuilder(command(job))
                    .directory((job.mode() != Job.Mode.PROGRAM
                                    ? job.folder()
                                    : Files.createDirectory(scratch.resolve("work")))
                            .toFile())
                    .redirectInput(Files.write(scratch.resolve("input"), input).toFile());
            builder.environment().keySet().removeIf(RUNTIME_SETTING.asMatchPredicate());
            job.environment().forEach((name, value) -> {
                if (!name.equals("PATH")) {
                    builder.environment().put(name, value);
                }
            });
            Process process;
            try {
                process = builder.start();
            } catch (IOException e) {
                return Execution.failedToRun(Messages.describe(e));
            }
            return watch(process, job.limits());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            close();
            Cache.delete(scratch);
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> all = running.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        running.clear();
    }

    /** A file that cannot be executed gets no prefix, whose failure would pass for the program's own exit status. */
    private List<String> command(Job job) {
        return job.mode() == Job.Mode.COMPILER || !new File(job.command().get(0)).canExecute()
                ? job.command()
                : Stream.concat(prefix.stream(), job.command().stream()).toList();
    }

    private Execution watch(Process process, RunLimits limits) throws InterruptedException {
        long start = System.nanoTime();
        running.add(process.toHandle());
        PipeReader output = new PipeReader(process.getInputStream(), limits.outputBytes(), 0);
        PipeReader errors = new PipeReader(process.getErrorStream(), 32 << 10, 2 << 10);
        Execution.Stop stop = Execution.Stop.NONE;
        Duration cpu = Duration.ZERO;
        long sampled = start;
        OptionalLong peak = OptionalLong.empty();
        for (int round = 1;
                stop == Execution.Stop.NONE && !process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS);
                round++) {
            Optional<Duration> used = process.info().totalCpuDuration().filter(time -> !time.isZero());
            if (used.isPresent()) {
                cpu = used.get();
                sampled = System.nanoTime();
            }
            OptionalLong resident = peakBytes(process);
            peak = resident.isPresent() ? resident : peak;
            if (round % 10 == 1) {
                process.descendants().forEach(running::add);
            }
            if (peak.orElse(0) > limits.memoryBytes()) {
                stop = Execution.Stop.MEMORY;
            } else if (output.total() > limits.outputBytes()) {
                stop = Execution.Stop.OUTPUT;
            } else if (cpu.compareTo(limits.cpu()) > 0) {
                stop = Execution.Stop.CPU;
            } else if (System.nanoTime() - start > limits.wall().toNanos()) {
                stop = Execution.Stop.WALL;
            }
        }
        long end = System.nanoTime();
        close();
        int status = process.waitFor();
        if (status == Processes.CTRL_C) {
            // If the judge got it too, this lets it close before the run becomes a verdict.
            Thread.sleep(200);
        }
        byte[] printed = output.finish();
        if (stop == Execution.Stop.NONE && output.total() > limits.outputBytes()) {
            stop = Execution.Stop.OUTPUT;
        }
        // What came after the last sample is taken as CPU time, up to one period. The JDK gives a signal as 128 + n.
        cpu = cpu.plusNanos(Math.min(end - sampled, SAMPLE_MILLIS * 1_000_000L));
        boolean signalled = !Processes.WINDOWS && status > SIGNAL_BASE && status <= SIGNAL_BASE + LAST_SIGNAL;
        return new Execution(
                stop,
                signalled ? 0 : status,
                signalled ? status - SIGNAL_BASE : 0,
                cpu,
                Duration.ofNanos(end - start),
                peak,
                output.total(),
                printed,
                new String(errors.finish(), UTF_8),
                Messages.NONE);
    }

    private static OptionalLong peakBytes(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc", "" + process.pid(), "status"), ISO_8859_1));
            return peak.find() ? OptionalLong.of(Long.parseLong(peak.group(1)) * 1024) : OptionalLong.empty();
        } catch (IOException noProcfs) {
            return OptionalLong.empty();
        }
    }
}
