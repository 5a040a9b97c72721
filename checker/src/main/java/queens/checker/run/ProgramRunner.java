package queens.checker.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import queens.checker.Stall;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Core;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.suite.Limits;
import queens.suite.parts.NamedFiles;
import queens.support.tasks.Memo;

/** Starts a built program and measures it. No lock is held once a method returns, so a comparison may run a helper. */
public final class ProgramRunner {
    private static final int OFTEN = 2;

    private final RunnerPool runners;
    private final boolean jobsFitCores;
    private final Map<List<Object>, Integer> timesStopped = new ConcurrentHashMap<>();

    /** Where sleep is only inferred, one run alone must bear it out for each program. */
    private final Memo<Path, Boolean> sleepsAlone = new Memo<>();

    private final Path emptyFolder;
    private final NamedFiles files;

    public ProgramRunner(RunnerPool runners, Path emptyFolder, int jobs, NamedFiles files) {
        this.files = files;
        this.jobsFitCores = jobs <= Runtime.getRuntime().availableProcessors();
        this.runners = runners;
        this.emptyFolder = emptyFolder;
    }

    /** Two threads of one core slow each other down a lot. Linux says whether the processor has any. */
    private static final class Processor {
        static final boolean HAS_SEPARATE_CORES = hasSeparateCores();

        private static boolean hasSeparateCores() {
            try {
                return Files.readString(Path.of("/sys/devices/system/cpu/smt/active"))
                        .strip()
                        .equals("0");
            } catch (IOException | InvalidPathException notKnown) {
                return false;
            }
        }
    }

    /** Runs it while nothing else runs. */
    Execution alone(Launch launch, Limits limits, RunLimits runLimits, byte[] input) throws IOException {
        return runners.runAlone(job(launch, limits, runLimits), input);
    }

    /** Runs it beside other programs, and again alone if they may have cost it its verdict. */
    Execution besideOthers(
            Launch launch, Limits limits, RunLimits runLimits, RunLimits whenAlone, byte[] input, Optional<Core> core)
            throws IOException {
        List<Object> program = List.of(launch.folder(), runLimits.cpu());
        // Its verdict is settled by now, and on a core of its own it needs less allowance for a neighbour.
        boolean farTooSlow =
                timesStopped.getOrDefault(program, 0) >= OFTEN && jobsFitCores && Processor.HAS_SEPARATE_CORES;
        Execution run = runners.run(
                job(launch, limits, farTooSlow ? runLimits.withCpuTimes(RunMemory.MARGIN) : withSlack(runLimits)),
                input,
                core);
        if (run.stop() == Execution.Stop.CPU) {
            timesStopped.merge(program, 1, Integer::sum);
        }
        boolean doubtful = isBorderline(run, runLimits)
                || (run.stall() == Stall.ASLEEP
                        && !runners.isSureOfSleep()
                        && !sleepsAlone.get(
                                launch.folder(),
                                () -> alone(launch, limits, whenAlone, input).stall() == Stall.ASLEEP));
        return doubtful ? alone(launch, limits, whenAlone, input) : run;
    }

    /** A busy neighbour can make a run take up to about twice as long. */
    static RunLimits withSlack(RunLimits limits) {
        return limits.withCpuTimes(2);
    }

    /** Whether a run with slack ended past the real limit, or ran out of wall-clock time while awake. */
    static boolean isBorderline(Execution run, RunLimits limits) {
        return (run.stop() == Execution.Stop.WALL && run.stall() != Stall.ASLEEP)
                || (run.stop() != Execution.Stop.CPU && run.cpu().compareTo(limits.cpu()) > 0);
    }

    Job job(Launch launch, Limits limits, RunLimits runLimits) {
        return new Job(
                        launch.command().apply(limits),
                        emptyFolder,
                        Job.Mode.PROGRAM,
                        launch.environment(),
                        launch.access(),
                        runLimits)
                .with(files);
    }
}
