package queens.checker.run;

import java.util.Locale;
import java.util.Optional;
import queens.checker.Verdict;
import queens.checker.compile.MemorySigns;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.support.Message;
import queens.support.message.Messages;

/** A failed run's verdict and its reason. {@link #of} is the one place where measurements become a verdict. */
public record Ruling(Verdict verdict, Message why) {
    private static final int SIGKILL = 9;
    private static final int SIGSEGV = 11;
    private static final int SIGSYS = 31;
    private static final int STACK_OVERFLOW = 0xC00000FD;

    /**
     * The first that applies: JE (it never started), MLE, OLE, TLE, then for a crash MLE (with evidence of a refused
     * allocation) or RE. So a limit that was passed outranks the crash that followed. Empty for a clean run, whose
     * output is then compared.
     */
    public static Optional<Ruling> of(Execution run, RunLimits limits, MemorySigns signs) {
        if (run.stop() == Execution.Stop.NOT_STARTED) {
            return failed(Verdict.JE, Message.of("ruling.not-started", Messages.line(run.fault(), 300)));
        }
        if (run.stop() == Execution.Stop.MEMORY || run.peakBytes().orElse(0) > limits.memoryBytes()) {
            return failed(Verdict.MLE, Message.of("ruling.memory", mib(limits.memoryBytes())));
        }
        if (run.bytesWritten() > limits.outputBytes()) {
            return failed(
                    Verdict.OLE,
                    limits.outputBytes() < RunLimits.MIB
                            ? Message.of("ruling.output-bytes", limits.outputBytes())
                            : Message.of("ruling.output", mib(limits.outputBytes())));
        }
        if (run.stop() == Execution.Stop.DISK) {
            return failed(Verdict.OLE, Message.of("ruling.files"));
        }
        if (run.stop() == Execution.Stop.CPU || run.cpu().compareTo(limits.cpu()) > 0) {
            return failed(Verdict.TLE, Message.of("ruling.cpu", limits.cpu().toMillis()));
        }
        if (run.stop() == Execution.Stop.WALL) {
            return failed(Verdict.TLE, Message.of("ruling.wall", limits.wall().toMillis()));
        }
        if (run.stop() == Execution.Stop.TASKS) {
            return failed(Verdict.RE, Message.of("ruling.threads", limits.tasks()));
        }
        return run.succeeded() ? Optional.empty() : crash(run, limits, signs);
    }

    private static Optional<Ruling> crash(Execution run, RunLimits limits, MemorySigns signs) {
        if (run.signal() == SIGSYS
                || signs.outOfMemory()
                        .filter(report -> report.matcher(run.errors()).find())
                        .isPresent()) {
            return failed(Verdict.MLE, Message.of("ruling.allocation", mib(limits.memoryBytes())));
        }
        if ((run.signal() == SIGSEGV || run.signal() == SIGKILL) && signs.staticBytes() > limits.memoryBytes()) {
            return failed(
                    Verdict.MLE,
                    Message.of("ruling.static-arrays", mib(signs.staticBytes()), mib(limits.memoryBytes())));
        }
        // On Windows the stack is as large as the memory limit, which nothing else measures there.
        if (run.exitStatus() == STACK_OVERFLOW) {
            return failed(Verdict.MLE, Message.of("ruling.windows-stack", mib(limits.memoryBytes())));
        }
        return failed(Verdict.RE, run.signal() == 0 ? exitedWith(run.exitStatus()) : killedBy(run.signal()));
    }

    /** Windows reports a crash as an exit status with its top bits set. */
    private static Message exitedWith(int status) {
        String code = "0x" + Integer.toHexString(status).toUpperCase(Locale.ROOT);
        return switch (status) {
            case 0xC0000005 -> Message.of("ruling.windows-access", code);
            case 0xC0000094 -> Message.of("ruling.windows-division", code);
            case 0xC0000374, 0xC0000409 -> Message.of("ruling.windows-corruption", code);
            case 0xC0000135 -> Message.of("ruling.windows-library", code);
            default -> status < 0 ? Message.of("ruling.windows-crash", code) : Message.of("ruling.exit-status", status);
        };
    }

    private static Message killedBy(int signal) {
        return switch (signal) {
            case 2 -> Message.of("ruling.killed", "SIGINT");
            case 4 -> Message.of("ruling.illegal-instruction");
            case 5 -> Message.of("ruling.killed", "SIGTRAP");
            case 6 -> Message.of("ruling.aborted");
            case 7 -> Message.of("ruling.bad-memory-access", "SIGBUS");
            case 8 -> Message.of("ruling.division-by-zero");
            case SIGKILL -> Message.of("ruling.killed", "SIGKILL");
            case SIGSEGV -> Message.of("ruling.bad-memory-access", "SIGSEGV");
            case 13 -> Message.of("ruling.killed", "SIGPIPE");
            case 14 -> Message.of("ruling.killed", "SIGALRM");
            case 15 -> Message.of("ruling.killed", "SIGTERM");
            default -> Message.of("ruling.other-signal", signal);
        };
    }

    private static Optional<Ruling> failed(Verdict verdict, Message why) {
        return Optional.of(new Ruling(verdict, why));
    }

    private static long mib(long bytes) {
        return bytes / RunLimits.MIB;
    }
}
