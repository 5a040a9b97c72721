package queens.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;

/** Runs jobs confined, through one native launcher. {@code sandbox/launcher.c} has the other half of the protocol. */
final class SandboxRunner implements Runner {
    private static final List<Execution.Stop> STOPS = List.of(Execution.Stop.values());
    private static final int REQUEST_NUMBERS = 8;
    private static final int REPLY_NUMBERS = 9;

    private final Process launcher;
    private final int landlockAbi;

    SandboxRunner(Path executable) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(executable.toString());
        builder.environment().clear();
        launcher = builder.start();
        landlockAbi = (int) numbers(1).getLong();
    }

    int landlockAbi() {
        return landlockAbi;
    }

    @Override
    public Execution run(Job job, byte[] input) throws IOException {
        try {
            send(job, input);
        } catch (IOException e) {
            throw new JudgeException("the sandbox's launcher has ended", e);
        }
        ByteBuffer reply = numbers(REPLY_NUMBERS);
        return new Execution(
                STOPS.get((int) reply.getLong()),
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
            launcher.getOutputStream().close();
        } finally {
            launcher.getInputStream().close();
            Processes.await(launcher, Duration.ofSeconds(5));
        }
    }

    private void send(Job job, byte[] input) throws IOException {
        StringBuilder text = new StringBuilder();
        text.append(job.compiler() ? 'w' : 'd').append(job.folder()).append('\0');
        job.command().forEach(argument -> text.append('a').append(argument).append('\0'));
        job.environment()
                .forEach((name, value) ->
                        text.append('e').append(name).append('=').append(value).append('\0'));
        job.access().readable().forEach(path -> text.append('r').append(path).append('\0'));
        job.access().executable().forEach(path -> text.append('x').append(path).append('\0'));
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
            String said = new String(launcher.getErrorStream().readAllBytes(), UTF_8).strip();
            throw new JudgeException(said.isEmpty() ? "the sandbox's launcher has ended" : said);
        }
        return bytes;
    }
}
