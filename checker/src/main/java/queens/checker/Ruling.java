package queens.checker;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.support.text.Excerpt;

/** A verdict and its reason. {@link #of} is the one place where facts become a verdict. */
record Ruling(Verdict verdict, String reason) {
    private static final int SIGKILL = 9;
    private static final int SIGSEGV = 11;
    private static final int SIGSYS = 31;
    private static final Map<Integer, String> SIGNALS = Map.ofEntries(
            Map.entry(2, "SIGINT"),
            Map.entry(4, "SIGILL (illegal instruction)"),
            Map.entry(5, "SIGTRAP"),
            Map.entry(6, "SIGABRT (abort, a failed assert or an uncaught exception)"),
            Map.entry(7, "SIGBUS (bad memory access)"),
            Map.entry(8, "SIGFPE (integer division by zero)"),
            Map.entry(SIGKILL, "SIGKILL"),
            Map.entry(SIGSEGV, "SIGSEGV (bad memory access)"),
            Map.entry(13, "SIGPIPE"),
            Map.entry(14, "SIGALRM"),
            Map.entry(15, "SIGTERM"));

    /**
     * What is known of a program's memory beyond its peak.
     *
     * @param staticBytes the size of its executable's segments
     * @param outOfMemory matches its runtime's own report of a refused allocation
     */
    record MemorySigns(long staticBytes, Optional<Pattern> outOfMemory) {}

    /**
     * The first that applies: JE (it never started), MLE, OLE, TLE, then for a crash MLE (with evidence of a refused
     * allocation) or RE, then WA, AC. So a limit that was passed outranks the crash or the output that followed.
     */
    static Ruling of(Execution run, Bounds bounds, MemorySigns signs, byte[] answer) {
        String memoryLimit = "the memory limit of " + bounds.memoryBytes() / Bounds.MIB + " MiB";
        if (run.stop() == Execution.Stop.NOT_STARTED) {
            return new Ruling(Verdict.JE, "the program could not be run: " + Excerpt.line(run.errors(), 300));
        }
        if (run.stop() == Execution.Stop.MEMORY || run.peakBytes().orElse(0) > bounds.memoryBytes()) {
            return new Ruling(Verdict.MLE, "passed " + memoryLimit);
        }
        if (run.bytesWritten() > bounds.outputBytes()) {
            return new Ruling(Verdict.OLE, "printed more than " + bounds.outputBytes() / Bounds.MIB + " MiB");
        }
        if (run.stop() == Execution.Stop.CPU || run.cpu().compareTo(bounds.cpu()) > 0) {
            return new Ruling(
                    Verdict.TLE, "passed the CPU time limit of " + bounds.cpu().toMillis() + " ms");
        }
        if (run.stop() == Execution.Stop.WALL) {
            return new Ruling(
                    Verdict.TLE,
                    "passed the wall-clock limit of " + bounds.wall().toMillis() + " ms, sleeping or waiting");
        }
        if (run.stop() == Execution.Stop.TASKS) {
            return new Ruling(Verdict.RE, "started more than " + bounds.tasks() + " threads");
        }
        if (!run.succeeded()) {
            return crash(run, signs, bounds, memoryLimit);
        }
        int token = Output.firstDifferenceInText(answer, run.output());
        if (token == 0) {
            return new Ruling(Verdict.AC, "");
        }
        Output expected = Output.of(answer);
        Output actual = Output.of(run.output());
        return new Ruling(
                Verdict.WA,
                (expected.tokens() > 1 ? "token " + token + " differs: " : "") + "expected " + expected.start()
                        + ", got " + (actual.tokens() == 0 ? "nothing" : actual.start()));
    }

    private static Ruling crash(Execution run, MemorySigns signs, Bounds bounds, String memoryLimit) {
        if (run.signal() == SIGSYS
                || signs.outOfMemory()
                        .filter(report -> report.matcher(run.errors()).find())
                        .isPresent()) {
            return new Ruling(Verdict.MLE, "asked for more than " + memoryLimit);
        }
        if ((run.signal() == SIGSEGV || run.signal() == SIGKILL) && signs.staticBytes() > bounds.memoryBytes()) {
            return new Ruling(
                    Verdict.MLE,
                    "its static arrays take " + signs.staticBytes() / Bounds.MIB + " MiB, more than " + memoryLimit);
        }
        return new Ruling(
                Verdict.RE,
                run.signal() == 0
                        ? "exited with status " + run.exitStatus()
                        : "killed by " + SIGNALS.getOrDefault(run.signal(), "signal " + run.signal()));
    }
}
