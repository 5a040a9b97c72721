package queens.checker.run;

import java.io.IOException;
import java.nio.file.Path;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.suite.Limits;

/** Starts a built program and measures it. No lock is held once a method returns, so a comparison may run a helper. */
public final class ProgramRunner {
    private final RunnerPool runners;
    private final Path emptyFolder;

    public ProgramRunner(RunnerPool runners, Path emptyFolder) {
        this.runners = runners;
        this.emptyFolder = emptyFolder;
    }

    /** Runs it while nothing else runs. */
    Execution alone(Launch launch, Limits limits, RunLimits runLimits, byte[] input) throws IOException {
        return runners.runAlone(job(launch, limits, runLimits), input);
    }

    /** Runs it beside other programs, and again alone if they may have cost it its verdict. */
    Execution besideOthers(Launch launch, Limits limits, RunLimits runLimits, RunLimits whenAlone, byte[] input)
            throws IOException {
        Execution run = runners.run(job(launch, limits, withSlack(runLimits)), input);
        return isBorderline(run, runLimits) ? alone(launch, limits, whenAlone, input) : run;
    }

    /** A busy neighbour can make a run take up to about twice as long. */
    static RunLimits withSlack(RunLimits limits) {
        return limits.withCpuTimes(2);
    }

    /** Whether a run with slack ended past the real limit, or ran out of wall-clock time. */
    static boolean isBorderline(Execution run, RunLimits limits) {
        return run.stop() == Execution.Stop.WALL
                || (run.stop() != Execution.Stop.CPU && run.cpu().compareTo(limits.cpu()) > 0);
    }

    private Job job(Launch launch, Limits limits, RunLimits runLimits) {
        return new Job(
                launch.command().apply(limits),
                emptyFolder,
                Job.Mode.PROGRAM,
                launch.environment(),
                launch.access(),
                runLimits);
    }
}
