package queens.checker.run;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Conversation;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.Job;
import queens.checker.sandbox.RunLimits;
import queens.checker.sandbox.RunnerPool;
import queens.suite.Limits;
import queens.suite.parts.NamedFiles;

/** Runs a program with its interactor. Such runs are not remembered, since they depend on two programs and on their order. */
public final class InteractiveRunner {
    private static final int FEEDBACK_BYTES = 64 << 20;
    private static final int INTERACTOR_MIB = 2048;
    private static final Duration SPARE_TIME = Duration.ofSeconds(5);

    /** The launcher lets a program's wall-clock time stretch this far on a busy machine, and the interactor must outlast it. */
    private static final int MOST_STRETCH = 10;

    private static final int PATIENCE_WHEN_BUSY = 3;

    /** A run that only records the start of the dialogue gets this share of the time. */
    private static final double RECORDING_SHARE = 0.25;

    private final Interactor interactor;
    private final RunnerPool runners;
    private final ProgramRunner programs;
    private final HelperRunner helpers;

    /** Both sides' runs on one test, and what the interactor says. */
    record Exchange(Conversation.Result talk, Comparison.Outcome said) {}

    public InteractiveRunner(Interactor interactor, Cache cache, RunnerPool runners, ProgramRunner programs) {
        this.interactor = interactor;
        this.runners = runners;
        this.programs = programs;
        this.helpers = new HelperRunner(cache, runners, Job.Mode.HELPER, NamedFiles.NONE);
    }

    /** As any program is, it is run again alone if others may have cost it its verdict. Two sides that only wait are not. */
    Exchange run(Launch launch, Interactor.Part part, Limits limits, RunLimits runLimits, boolean besideOthers)
            throws IOException {
        Exchange exchange = once(
                launch,
                part,
                limits,
                besideOthers ? ProgramRunner.withSlack(runLimits) : runLimits,
                Conversation.Listening.NONE,
                !besideOthers);
        Execution program = exchange.talk().program();
        if (program.stop() == Execution.Stop.WALL) {
            // The interactor's work is not the program's fault.
            return isDeadlock(exchange.talk(), runLimits)
                    ? exchange
                    : once(
                            launch,
                            part,
                            limits,
                            runLimits.withWall(runLimits.wall().multipliedBy(PATIENCE_WHEN_BUSY)),
                            Conversation.Listening.NONE,
                            true);
        }
        return besideOthers && (ProgramRunner.isBorderline(program, runLimits) || RunnerPool.needsTheMachine(program))
                ? once(launch, part, limits, runLimits, Conversation.Listening.NONE, true)
                : exchange;
    }

    Comparison.Outcome decide(Exchange exchange, Optional<Comparison.Outcome> programFailure) {
        return interactor.decide(exchange.said(), exchange.talk().interactorFirst(), programFailure);
    }

    Interactor.Part partFor(String test, byte[] input, byte[] answer) throws IOException {
        return interactor.forTest(test, input, answer);
    }

    /** The same test with the judge listening. That slows the pipes, so no verdict rests on it. */
    Conversation.Result overhear(
            Exchange failed, Launch launch, Interactor.Part part, Limits limits, RunLimits runLimits)
            throws IOException {
        boolean deadlock = isDeadlock(failed.talk(), runLimits);
        return !deadlock && failed.talk().dialogue().isPresent()
                ? failed.talk()
                : once(
                                launch,
                                part,
                                limits,
                                runLimits.withCpuTimes(RECORDING_SHARE),
                                deadlock ? Conversation.Listening.PROBING : Conversation.Listening.RECORDING,
                                false)
                        .talk();
    }

    static boolean isDeadlock(Conversation.Result talk, RunLimits limits) {
        return talk.program().stop() == Execution.Stop.WALL
                && talk.program()
                                .cpu()
                                .plus(talk.interactor().cpu())
                                .multipliedBy(4)
                                .compareTo(limits.wall())
                        < 0;
    }

    private Exchange once(
            Launch launch,
            Interactor.Part part,
            Limits limits,
            RunLimits runLimits,
            Conversation.Listening listening,
            boolean alone)
            throws IOException {
        Limits own = new Limits(
                Collections.min(List.of(limits.time().multipliedBy(2).plus(SPARE_TIME), Duration.ofHours(1))),
                INTERACTOR_MIB);
        List<Conversation.Result> talks = new ArrayList<>();
        HelperResult run = helpers.runBy(
                job -> {
                    talks.add(runners.converse(programs.job(launch, limits, runLimits), job, listening, alone));
                    return talks.get(0).interactor();
                },
                part.program().launch(),
                new HelperCall(part.arguments(), new byte[0], part.files(), own, FEEDBACK_BYTES),
                runLimits.wall().multipliedBy(MOST_STRETCH).plus(SPARE_TIME));
        return new Exchange(talks.get(0), part.read(run));
    }
}
