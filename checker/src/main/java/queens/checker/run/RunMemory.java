package queens.checker.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.checker.Stall;
import queens.checker.Verdict;
import queens.checker.cache.Ledger;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.suite.Limits;
import queens.suite.parts.NamedFiles;
import queens.support.message.Messages;

/** Remembers runs in the {@link Ledger}. It keeps what was measured and printed, so each verdict is worked out anew. */
public final class RunMemory {
    /** A run this near a limit may come out on its other side next time. */
    static final double MARGIN = 1.25;

    private static final int SIGKILL = 9;

    /** Part of each run's key. It changes with what a record holds, so that a record of another form is not found. */
    private static final String FORM = "3";

    private final Ledger ledger;

    /** Part of each key, since a program does other things where it has other files. */
    private final String streams;

    public RunMemory(Ledger ledger, NamedFiles files) {
        this.streams = files.isNone() ? "" : files.toString();
        this.ledger = ledger;
    }

    boolean isOn() {
        return ledger.isOpen();
    }

    /** A failure that was remembered needs no second look at the toolchain, which worked then. */
    boolean hasOnlyRecalled() {
        return ledger.hasOnlyRecalled();
    }

    /** Nothing that led to a judge's error is remembered. */
    <T> T unlessJudgeError(Function<T, Verdict> verdict, Ledger.Work<T> work) throws IOException {
        return ledger.keepingIf(result -> verdict.apply(result) != Verdict.JE, work);
    }

    Execution run(Launch launch, Limits limits, RunLimits runLimits, byte[] input, Ledger.Work<Execution> afresh)
            throws IOException {
        if (!isOn()) {
            return afresh.run();
        }
        String key = String.join(
                "\0",
                FORM + streams,
                launch.command().apply(limits).toString(),
                runLimits.toString(),
                DigestUtils.sha256Hex(input));
        Optional<byte[]> known = ledger.get(program(launch), key);
        if (known.isPresent()) {
            return execution(new DataInputStream(new ByteArrayInputStream(known.get())));
        }
        Execution run = afresh.run();
        if (isClear(run, runLimits)) {
            ledger.put(program(launch), key, bytes(run));
        } else {
            ledger.forget(program(launch), key);
        }
        return run;
    }

    HelperResult help(Launch launch, HelperCall call, Ledger.Work<HelperResult> afresh) throws IOException {
        if (!isOn()) {
            return afresh.run();
        }
        Map<String, String> files = new TreeMap<>();
        call.files().forEach((name, bytes) -> files.put(name, DigestUtils.sha256Hex(bytes)));
        String key = String.join(
                "\0",
                String.join("\0", call.arguments()),
                DigestUtils.sha256Hex(call.input()),
                files.toString(),
                call.limits().toString(),
                streams + call.outputBytes());
        Optional<byte[]> known = ledger.get(program(launch), key);
        if (known.isPresent()) {
            return helperResult(new DataInputStream(new ByteArrayInputStream(known.get())), call);
        }
        HelperResult result = afresh.run();
        if (result.stopped().isEmpty() && result.files().keySet().containsAll(files.keySet())) {
            ledger.put(program(launch), key, bytes(result, call));
        }
        return result;
    }

    /** A build's folder is named by its sources, its compiler, the flags and whether it was confined. */
    private static String program(Launch launch) {
        return launch.folder().toString();
    }

    private static boolean isClear(Execution run, RunLimits limits) {
        double time = (double) run.cpu().toNanos() / limits.cpu().toNanos();
        return switch (run.stop()) {
            case NOT_STARTED, TASKS, DISK, MEMORY -> false;
            case WALL -> run.stall() == Stall.ASLEEP;
            case CPU -> time >= MARGIN;
            case NONE, OUTPUT ->
                time * MARGIN < 1
                        && run.wall().multipliedBy(2).compareTo(limits.wall()) < 0
                        && run.peakBytes().orElse(0) * MARGIN < limits.memoryBytes()
                        && (run.signal() != SIGKILL || run.stop() == Execution.Stop.OUTPUT);
        };
    }

    private static byte[] bytes(Execution run) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(run.stop().name());
        out.writeInt(run.exitStatus());
        out.writeInt(run.signal());
        out.writeLong(run.cpu().toNanos());
        out.writeLong(run.wall().toNanos());
        out.writeLong(run.peakBytes().orElse(-1));
        out.writeLong(run.bytesWritten());
        write(out, run.output());
        write(out, run.errors().getBytes(UTF_8));
        out.writeUTF(run.stall().name());
        return bytes.toByteArray();
    }

    private static Execution execution(DataInputStream in) throws IOException {
        return new Execution(
                Execution.Stop.valueOf(in.readUTF()),
                in.readInt(),
                in.readInt(),
                Duration.ofNanos(in.readLong()),
                Duration.ofNanos(in.readLong()),
                LongStream.of(in.readLong()).filter(peak -> peak >= 0).findAny(),
                in.readLong(),
                read(in),
                new String(read(in), UTF_8),
                Messages.NONE,
                Stall.valueOf(in.readUTF()));
    }

    private static byte[] bytes(HelperResult result, HelperCall call) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(result.exitStatus());
        write(out, result.output());
        write(out, result.errors().getBytes(UTF_8));
        for (Map.Entry<String, byte[]> file : result.files().entrySet()) {
            if (!Arrays.equals(file.getValue(), call.files().get(file.getKey()))) {
                out.writeUTF(file.getKey());
                write(out, file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static HelperResult helperResult(DataInputStream in, HelperCall call) throws IOException {
        int status = in.readInt();
        byte[] output = read(in);
        String errors = new String(read(in), UTF_8);
        Map<String, byte[]> files = new TreeMap<>(call.files());
        while (in.available() > 0) {
            files.put(in.readUTF(), read(in));
        }
        return new HelperResult(status, Optional.empty(), output, errors, files, false);
    }

    private static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] read(DataInputStream in) throws IOException {
        return in.readNBytes(in.readInt());
    }
}
