package queens.checker.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.Stall;
import queens.checker.cache.Cache;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.TestText;

/**
 * Runs jobs with nothing but the JDK, and confines nothing. It holds the time and output limits everywhere. CPU time
 * and memory are sampled while the process lives, so they are unknown for a short run, and memory needs Linux.
 */
final class PortableRunner implements Runner {
    private static final int SAMPLE_MILLIS = 10;
    /** One sample may be missed because the process is just ending. */
    private static final int UNANSWERED = 3;

    /** A program that has dozed and then used this much CPU time has gone back to work. */
    private static final Duration WAKING = Duration.ofMillis(100);

    /** What a sleeping program is taken to hold, where that cannot be measured. */
    private static final long USUAL_BYTES = 32 * RunLimits.MIB;

    private static final int SIGNAL_BASE = 128;
    /** A status above this is likelier a count returned from main, and 31 would be read as a refused allocation. */
    private static final int LAST_SIGNAL = 15;

    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    private final Cache cache;
    private final Set<ProcessHandle> running = ConcurrentHashMap.newKeySet();

    private final PortableStart starter;
    private final Function<Process, Optional<Duration>> cpuTime;
    private final Runnable onWallClock;

    /** {@code onWallClock} is called when {@code cpuTime} gives nothing for a live process, as the JDK may on macOS. */
    PortableRunner(
            Cache cache, PortableStart starter, Function<Process, Optional<Duration>> cpuTime, Runnable onWallClock) {
        this.cache = cache;
        this.starter = starter;
        this.cpuTime = cpuTime;
        this.onWallClock = onWallClock;
    }

    @Override
    public Execution run(Job job, byte[] input, Optional<LongConsumer> dozing) throws IOException {
        Path scratch = cache.newScratch();
        try {
            Process process;
            try {
                process = starter.start(job, Optional.of(input), scratch);
            } catch (IOException e) {
                return Execution.failedToRun(Messages.describe(e));
            }
            return watch(process, process.getInputStream(), job, dozing, true);
        } finally {
            close();
            Cache.delete(scratch);
        }
    }

    @Override
    public Speaker speaker(Job job) throws IOException {
        Path scratch = cache.newScratch();
        Process process;
        try {
            process = starter.start(job, Optional.empty(), scratch);
        } catch (IOException e) {
            Cache.delete(scratch);
            throw new JudgeException(Message.of("ruling.not-started", Messages.describe(e)), e);
        }
        running.add(process.toHandle());
        return new Speaker() {
            @Override
            public InputStream output() {
                return process.getInputStream();
            }

            @Override
            public OutputStream input() {
                return process.getOutputStream();
            }

            @Override
            public Execution run() throws IOException {
                return watch(process, InputStream.nullInputStream(), job, Optional.empty(), false);
            }

            @Override
            public void close() throws IOException {
                PortableRunner.this.close();
                Cache.delete(scratch);
            }
        };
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

    /** A program that does not stand alone waits for another, and its sleep is not counted. */
    private Execution watch(
            Process process, InputStream printing, Job job, Optional<LongConsumer> dozing, boolean standsAlone)
            throws InterruptedIOException {
        try {
            return watch(
                    process,
                    printing,
                    job.limits(),
                    job.files().output().map(name -> job.folder().resolve(name).toFile()),
                    dozing,
                    standsAlone && job.mode() != Job.Mode.COMPILER);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private Execution watch(
            Process process,
            InputStream printing,
            RunLimits limits,
            Optional<File> written,
            Optional<LongConsumer> dozing,
            boolean countsSleep)
            throws InterruptedException {
        long start = System.nanoTime();
        running.add(process.toHandle());
        PipeReader output = new PipeReader(printing, limits.outputBytes(), 0);
        PipeReader errors = new PipeReader(process.getErrorStream(), 32 << 10, 2 << 10);
        Execution.Stop stop = Execution.Stop.NONE;
        Duration cpu = Duration.ZERO;
        long sampled = start;
        boolean measured = false;
        int unanswered = 0;
        Stillness stillness = new Stillness();
        Optional<Duration> cpuWhenDozed = Optional.empty();
        boolean overdue = false;
        OptionalLong peak = OptionalLong.empty();
        for (int round = 1;
                stop == Execution.Stop.NONE && !process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS);
                round++) {
            Optional<Duration> used = cpuTime.apply(process);
            measured |= used.isPresent();
            if (used.isPresent() && !used.get().isZero()) {
                cpu = used.get();
                sampled = System.nanoTime();
            } else if (!measured && process.isAlive() && ++unanswered >= UNANSWERED) {
                onWallClock.run();
                sampled = System.nanoTime();
                cpu = Duration.ofNanos(sampled - start);
            }
            OptionalLong resident = peakBytes(process);
            peak = resident.isPresent() ? resident : peak;
            if (round % 10 == 1) {
                process.descendants().forEach(running::add);
            }
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            overdue = elapsed.compareTo(limits.wall()) > 0;
            if (countsSleep && used.isPresent()) {
                stillness.sample(elapsed, used.get());
            }
            if (dozing.isPresent() && !stillness.asleep().isZero()) {
                cpuWhenDozed = Optional.of(cpuWhenDozed.orElse(cpu));
                dozing.get().accept(peak.orElse(USUAL_BYTES));
            }
            if (peak.orElse(0) > limits.memoryBytes()) {
                stop = Execution.Stop.MEMORY;
            } else if (Math.max(output.total(), written.map(File::length).orElse(0L)) > limits.outputBytes()) {
                stop = Execution.Stop.OUTPUT;
            } else if (cpu.compareTo(limits.cpu()) > 0) {
                stop = Execution.Stop.CPU;
            } else if (stillness.asleep().compareTo(limits.sleep()) > 0
                    || elapsed.minus(stillness.asleep()).compareTo(limits.wall()) > 0
                    || cpu.minus(cpuWhenDozed.orElse(cpu)).compareTo(WAKING) > 0) {
                stop = Execution.Stop.WALL;
            }
        }
        // Past the limit, it was watched on only to learn whether its sleep alone would pass it.
        stop = overdue && stop == Execution.Stop.NONE ? Execution.Stop.WALL : stop;
        long end = System.nanoTime();
        close();
        int status = process.waitFor();
        if (Processes.WINDOWS && status >>> 30 != 3) {
            // Elsewhere only the low byte of what main returns is seen. The top two bits mark a crash.
            status &= 0xFF;
        }
        if (status == Processes.CTRL_C || status == Processes.WINDOWS_CTRL_C) {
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
                TestText.of(errors.finish()),
                Messages.NONE,
                stop == Execution.Stop.WALL && stillness.asleep().compareTo(limits.sleep()) > 0
                        ? Stall.ASLEEP
                        : Stall.UNKNOWN);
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
