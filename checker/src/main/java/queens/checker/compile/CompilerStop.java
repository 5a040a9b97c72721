package queens.checker.compile;

import java.util.Optional;
import queens.checker.Verdict;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.support.Message;
import queens.support.message.Messages;

/** Why a compiler did not get to its end. It is CE only if the source alone is to blame. */
record CompilerStop(Verdict verdict, Message why) {
    private static final int SIGKILL = 9;

    /**
     * Empty if it ended by itself.
     *
     * @param unprepared whether it had to do without what all builds share, such as Go's compiled library
     */
    static Optional<CompilerStop> of(Execution run, RunLimits limits, boolean unprepared) {
        return switch (run.stop()) {
            case NONE -> run.signal() == SIGKILL ? judges(Message.of("compile.killed")) : Optional.empty();
            case CPU ->
                unprepared ? judges(Message.of("compile.machine-busy")) : sources(Message.of("compile.time-limit"));
            case WALL -> judges(Message.of("compile.machine-busy"));
            case MEMORY -> sources(Message.of("compile.memory-limit", limits.memoryBytes() / RunLimits.MIB));
            case DISK -> sources(Message.of("compile.disk-limit", limits.diskBytes() / RunLimits.MIB));
            case OUTPUT -> sources(Message.of("compile.output-limit"));
            case TASKS -> sources(Message.of("compile.process-limit"));
            case NOT_STARTED -> judges(Message.of("compile.not-started", Messages.line(run.fault(), 300)));
        };
    }

    private static Optional<CompilerStop> sources(Message why) {
        return Optional.of(new CompilerStop(Verdict.CE, why));
    }

    private static Optional<CompilerStop> judges(Message why) {
        return Optional.of(new CompilerStop(Verdict.JE, why));
    }
}
