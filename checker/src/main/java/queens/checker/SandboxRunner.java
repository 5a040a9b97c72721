package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs jobs confined, through one native launcher. {@code sandbox/launcher.c} has the other half of the protocol. */
final class SandboxRunner implements Runner {
    private static final List<Execution.Stop> STOPS = List.of(Execution.Stop.values());
    private static final int REQUEST_NUMBERS = 8;
    private static final int NUMBERS_AFTER_STOP = 8;
    private static final int EXIT_UNSUPPORTED = 2;
    /** The launcher sends four heartbeats a second. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Process launcher;
    private final Watchdog watchdog;
    private final int landlockAbi;
    /** The running program, from the launcher's heartbeat. */
    private volatile Optional<ProcessHandle> program = Optional.empty();

    private volatile boolean stuck;

    SandboxRunner(Path executable, Duration patience) throws IOException {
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
            String reason = abandon();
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
    public Execution run(Job job, byte[] input) throws IOException {
        try {
            watchdog.expectSign();
            send(job, input);
            return receive();
        } catch (IOException e) {
            return Execution.failedToRun(abandon());
        } finally {
            watchdog.rest();
            program = Optional.empty();
        }
    }

    private Execution receive() throws IOException {
        long stop = numbers(1).getLong();
        for (; stop < 0; stop = numbers(1).getLong()) {
            watchdog.expectSign();
            if (program.isEmpty()) {
                program = ProcessHandle.of(-stop);
            }
        }
        ByteBuffer reply = numbers(NUMBERS_AFTER_STOP);
        return new Execution(
                STOPS.get((int) stop),
                (int) reply.getLong(),
                (int) reply.getLong(),
                Duration.ofNanos(reply.getLong() * 1000),
                Duration.ofNanos(reply.getLong() * 1000),
                OptionalLong.of(reply.getLong()),
                reply.getLong(),
                bytes((int) reply.getLong()),
                new String(bytes((int) reply.getLong()), UTF_8));
    }

    @Override
    public void close() throws IOException {
        try {
            watchdog.expectSign();
            launcher.getOutputStream().close();
        } finally {
            // It ends by itself, or the watchdog ends it with its program.
            launcher.onExit().join();
            watchdog.close();
        }
    }

    /** Ends a launcher that has failed, and says why it did. */
    private String abandon() throws IOException {
        // One that is on its way out may still have its reason to give.
        launcher.onExit().completeOnTimeout(launcher, 1, TimeUnit.SECONDS).join();
        killAll();
        launcher.onExit().join();
        watchdog.close();
        String said = new String(launcher.getErrorStream().readAllBytes(), UTF_8).strip();
        return stuck
                ? "the sandbox's launcher stopped answering, and was killed"
                : said.isEmpty() ? "the sandbox's launcher has ended" : said;
    }

    /** The launcher goes last, because while it lives, every process of a run is its descendant. */
    private void killAll() {
        Stream.concat(program.stream(), Stream.of(launcher.toHandle()))
                .flatMap(root -> Stream.concat(root.descendants(), Stream.of(root)))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    private void send(Job job, byte[] input) throws IOException {
        StringBuilder text = new StringBuilder();
        text.append(job.compiler() ? 'w' : 'd').append(job.folder()).append('\0');
        job.command().forEach(argument -> text.append('a').append(argument).append('\0'));
        job.environment()
                .forEach((name, value) ->
                        text.append('e').append(name).append('=').append(value).append('\0'));
        Access access = job.access().withoutInstallation();
        access.readable().forEach(path -> text.append('r').append(path).append('\0'));
        access.executable().forEach(path -> text.append('x').append(path).append('\0'));
        byte[] strings = text.toString().getBytes(Processes.fileNameCharset());
        Bounds bounds = job.bounds();
        ByteBuffer head = ByteBuffer.allocate(REQUEST_NUMBERS * Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .putLong(bounds.cpu().toNanos() / 1000)
                .putLong(bounds.wall().toNanos() / 1000)
                .putLong(bounds.memoryBytes())
                .putLong(bounds.outputBytes())
                .putLong(bounds.tasks())
                .putLong(bounds.diskBytes())
                .putLong(strings.length)
                .putLong(input.length);
        OutputStream out = launcher.getOutputStream();
        out.write(head.array());
        out.write(strings);
        out.write(input);
        out.flush();
    }

    private ByteBuffer numbers(int count) throws IOException {
        return ByteBuffer.wrap(bytes(count * Long.BYTES)).order(ByteOrder.nativeOrder());
    }

    private byte[] bytes(int count) throws IOException {
        byte[] bytes = launcher.getInputStream().readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException();
        }
        return bytes;
    }
}
