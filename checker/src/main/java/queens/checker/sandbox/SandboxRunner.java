package queens.checker.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import queens.checker.JudgeException;
import queens.checker.Stall;
import queens.checker.cache.Cache;
import queens.support.Message;
import queens.support.files.LargeBytes;
import queens.support.message.Messages;

/** Runs jobs confined, through one native launcher. {@code sandbox/launcher.c} has the other half of the protocol. */
public final class SandboxRunner implements Runner {
    private static final List<Execution.Stop> STOPS = List.of(Execution.Stop.values());
    private static final int REQUEST_NUMBERS = 10;
    private static final int DOZING = 100;
    private static final int NUMBERS_AFTER_STOP = 8;
    private static final int QUARTERS = 4;
    private static final int EXIT_UNSUPPORTED = 2;
    /** The launcher sends four heartbeats a second. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Duration FOR_GOOD = Duration.ofDays(1);

    private final Path executable;

    private final Process launcher;
    private final Watchdog watchdog;
    private final int landlockAbi;
    /** The running program, from the launcher's heartbeat. */
    private volatile Optional<ProcessHandle> program = Optional.empty();

    private volatile boolean stuck;

    public SandboxRunner(Path executable, Duration patience) throws IOException {
        this.executable = executable;

        Cache.requireExecutable(executable);
        ProcessBuilder builder = new ProcessBuilder(executable.toString());
        builder.environment().clear();
        launcher = builder.start();
        watchdog = new Watchdog(patience, () -> {
            stuck = true;
            killAll();
        });
        try {
            watchdog.expectSign();
            landlockAbi = (int) numbers(1).getLong();
            watchdog.rest();
        } catch (IOException e) {
            Message reason = abandon();
            throw !launcher.isAlive() && launcher.exitValue() == EXIT_UNSUPPORTED
                    ? JudgeException.noSandbox(reason)
                    : new JudgeException(reason, e);
        }
    }

    int landlockAbi() {
        return landlockAbi;
    }

    @Override
    public boolean isUsable() {
        return launcher.isAlive();
    }

    @Override
    public Execution run(Job job, byte[] input, Optional<LongConsumer> dozing) throws IOException {
        try {
            watchdog.expectSign();
            send(job, input, dozing.isPresent());
            return receive(job.limits(), dozing);
        } catch (IOException e) {
            return Execution.failedToRun(abandon());
        } finally {
            watchdog.rest();
            program = Optional.empty();
        }
    }

    @Override
    public ConfinedSpeaker speaker(Job job) throws IOException {
        Process keeper = new ProcessBuilder(executable.toString(), "pipes").start();
        try {
            return new ConfinedSpeaker(this, job, new HeldPipe(keeper), new HeldPipe(keeper), keeper::destroyForcibly);
        } catch (IOException e) {
            keeper.destroyForcibly();
            throw new JudgeException(Message.of("ruling.not-started", Messages.describe(e)), e);
        }
    }

    private Execution receive(RunLimits limits, Optional<LongConsumer> dozing) throws IOException {
        long stop = numbers(1).getLong();
        for (; stop < 0 || stop == DOZING; stop = numbers(1).getLong()) {
            watchdog.expectSign();
            if (stop == DOZING) {
                dozing.orElseThrow().accept(numbers(1).getLong());
            } else if (program.isEmpty()) {
                program = ProcessHandle.of(-stop);
            }
        }
        ByteBuffer reply = numbers(NUMBERS_AFTER_STOP);
        int exitStatus = (int) reply.getLong();
        int signal = (int) reply.getLong();
        Duration cpu = Duration.ofNanos(reply.getLong() * 1000);
        Duration wall = Duration.ofNanos(reply.getLong() * 1000);
        OptionalLong peakBytes = OptionalLong.of(reply.getLong());
        long bytesWritten = reply.getLong();
        boolean stackGrowing = keptGrowing(numbers(QUARTERS).asLongBuffer());
        boolean asleep = numbers(1).getLong() > limits.sleep().toNanos() / 1000;
        boolean readsPastEnd = numbers(1).getLong() != 0;
        byte[] output = bytes((int) reply.getLong());
        String errors = new String(bytes((int) reply.getLong()), UTF_8);
        Execution.Stop stoppedBy = STOPS.get((int) stop);
        return stoppedBy == Execution.Stop.NOT_STARTED
                ? Execution.failedToRun(describe(errors))
                : new Execution(
                        stoppedBy,
                        exitStatus,
                        signal,
                        cpu,
                        wall,
                        peakBytes,
                        bytesWritten,
                        output,
                        errors,
                        Messages.NONE,
                        stall(stoppedBy, stackGrowing, asleep, readsPastEnd));
    }

    private static Stall stall(Execution.Stop stop, boolean stackGrowing, boolean asleep, boolean readsPastEnd) {
        return switch (stop) {
            case WALL -> asleep ? Stall.ASLEEP : Stall.UNKNOWN;
            case CPU, OUTPUT, MEMORY ->
                readsPastEnd
                        ? Stall.READING_PAST_THE_END
                        : stop == Execution.Stop.CPU && stackGrowing ? Stall.RECURSING : Stall.UNKNOWN;
            default -> Stall.UNKNOWN;
        };
    }

    /** A large local array makes the stack grow once. A recursion that runs away makes it grow in both of the last quarters. */
    private static boolean keptGrowing(LongBuffer sizes) {
        return sizes.get(1) < sizes.get(2) && sizes.get(2) < sizes.get(3);
    }

    @Override
    public void close() throws IOException {
        try {
            watchdog.expectSign();
            launcher.getOutputStream().close();
            // It may be in the middle of a reply that no one will read.
            launcher.getInputStream().close();
        } finally { // It ends by itself, or the watchdog ends it with its program.
            awaitEnd(FOR_GOOD);
            watchdog.close();
        }
    }

    /** {@link Process#onExit} would go by the launcher's id, which another process may have by now. */
    private void awaitEnd(Duration most) {
        boolean interrupted = Thread.interrupted();
        try {
            launcher.waitFor(most.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
            awaitEnd(most);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends a launcher that has failed, and says why it did. */
    private Message abandon() throws IOException {
        // One that is on its way out may still have its reason to give.
        awaitEnd(Duration.ofSeconds(1));
        killAll();
        awaitEnd(FOR_GOOD);
        watchdog.close();
        String said = new String(launcher.getErrorStream().readAllBytes(), UTF_8).strip();
        return stuck
                ? Message.of("engine.launcher-stuck")
                : said.isEmpty() ? Message.of("engine.launcher-ended") : describe(said);
    }

    /** The launcher reports a failure as {@code STEP: the system's reason}. A step is a code, a call or a path. */
    public static Message describe(String report) {
        int colon = report.indexOf(": ");
        String reason = report.substring(colon + 1).strip();
        return switch (report.substring(0, Math.max(0, colon))) {
            case "no-landlock" -> Message.of("engine.no-landlock", reason);
            case "landlock-rights" -> Message.of("engine.landlock-rights", reason);
            case "no-procfs" -> Message.of("engine.no-procfs", reason);
            case "no-seccomp" -> Message.of("engine.no-seccomp", reason);
            case "capabilities" -> Message.of("engine.capabilities", reason);
            case "killed-early" -> Message.of("engine.killed-early", reason);
            default -> Messages.text(report);
        };
    }

    /** The launcher goes last, because while it lives, every process of a run is its descendant. */
    private void killAll() {
        Stream.concat(program.stream(), Stream.of(launcher.toHandle()))
                .flatMap(root -> Stream.concat(root.descendants(), Stream.of(root)))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    private void send(Job job, byte[] input, boolean mayDoze) throws IOException {
        StringBuilder text = new StringBuilder();
        char mode = switch (job.mode()) {
            case PROGRAM -> 'd';
            case LONE_PROGRAM -> 'l';
            case HELPER -> 'h';
            case COMPILER -> 'w';
        };
        text.append(mode).append(job.folder()).append('\0');
        job.command().forEach(argument -> text.append('a').append(argument).append('\0'));
        job.environment()
                .forEach((name, value) ->
                        text.append('e').append(name).append('=').append(value).append('\0'));
        Access access = job.access().withoutInstallation();
        access.readable().forEach(path -> text.append('r').append(path).append('\0'));
        access.executable().forEach(path -> text.append('x').append(path).append('\0'));
        job.pipes()
                .ifPresent(pipes -> text.append('i')
                        .append(pipes.input())
                        .append("\0o")
                        .append(pipes.output())
                        .append('\0'));
        // The input too, since C++'s fstream and C#'s FileStream open a file for writing unless told otherwise.
        Stream.concat(job.files().input().stream(), job.files().output().stream())
                .forEach(name ->
                        text.append('f').append(job.folder().resolve(name)).append('\0'));
        byte[] strings = text.toString().getBytes(Processes.fileNameCharset());
        RunLimits limits = job.limits();
        ByteBuffer head = ByteBuffer.allocate(REQUEST_NUMBERS * Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .putLong(limits.cpu().toNanos() / 1000)
                .putLong(limits.wall().toNanos() / 1000)
                .putLong(limits.memoryBytes())
                .putLong(limits.outputBytes())
                .putLong(limits.tasks())
                .putLong(limits.diskBytes())
                .putLong(limits.sleep().toNanos() / 1000)
                .putLong(mayDoze ? 1 : 0)
                .putLong(strings.length)
                .putLong(input.length);
        OutputStream out = launcher.getOutputStream();
        out.write(head.array());
        out.write(strings);
        LargeBytes.write(out, input);
        out.flush();
    }

    private ByteBuffer numbers(int count) throws IOException {
        return ByteBuffer.wrap(bytes(count * Long.BYTES)).order(ByteOrder.nativeOrder());
    }

    private byte[] bytes(int count) throws IOException {
        byte[] bytes = LargeBytes.read(launcher.getInputStream(), count);
        if (bytes.length < count) {
            throw new EOFException();
        }
        return bytes;
    }
}
