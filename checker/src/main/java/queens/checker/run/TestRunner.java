package queens.checker.run;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import queens.checker.Output;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.checker.compare.Mismatch;
import queens.checker.compare.Tokens;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Conversation;
import queens.checker.sandbox.Core;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.parts.NamedFiles;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Judges one program on one test: it runs it, rules on the measurements, and compares the output of a clean run. */
public final class TestRunner {
    private static final int ERRORS_SHOWN = 1000;

    private final ProgramRunner runner;
    private final ToolchainCheck toolchains;
    private final NamedFiles files;
    private final Optional<InteractiveRunner> interactive;
    final RunMemory memory;

    public TestRunner(
            ProgramRunner runner,
            ToolchainCheck toolchains,
            RunMemory memory,
            NamedFiles files,
            Optional<InteractiveRunner> interactive) {
        this.files = files;
        this.interactive = interactive;
        this.memory = memory;
        this.runner = runner;
        this.toolchains = toolchains;
    }

    /** Unless {@code besideOthers} is set, it waits until nothing else runs. */
    public TestResult run(Launch launch, TestCase test, Limits limits, Comparison comparison, boolean besideOthers)
            throws IOException {
        return run(launch, test, limits, comparison, besideOthers, Optional.empty());
    }

    /** The same, and beside others the core is lent while the program sleeps. */
    TestResult run(
            Launch launch,
            TestCase test,
            Limits limits,
            Comparison comparison,
            boolean besideOthers,
            Optional<Core> core)
            throws IOException {
        return memory.unlessJudgeError(
                TestResult::verdict,
                () -> judge(launch, test, limits.forTest(test.name()), comparison, besideOthers, core));
    }

    private TestResult judge(
            Launch launch,
            TestCase test,
            Limits limits,
            Comparison comparison,
            boolean besideOthers,
            Optional<Core> core)
            throws IOException {
        byte[] answer = test.answer().withoutEditorMarks();
        byte[] input = test.input().withoutEditorMarks();
        RunLimits runLimits = RunLimits.of(limits, launch.language(), answer.length);
        if (interactive.isPresent()) {
            return converse(
                    launch,
                    test.name(),
                    interactive.get().partFor(test.name(), input, answer),
                    limits,
                    runLimits,
                    besideOthers);
        }
        // A run that is stopped right at the limit does not show whether it was near it, so it could not be remembered.
        RunLimits whenAlone = memory.isOn() ? runLimits.withCpuTimes(RunMemory.MARGIN) : runLimits;
        Execution run = memory.run(
                launch,
                limits,
                runLimits,
                input,
                () -> besideOthers
                        ? runner.besideOthers(launch, limits, runLimits, whenAlone, input, core)
                        : runner.alone(launch, limits, whenAlone, input));
        Optional<Ruling> failure = Ruling.of(run, runLimits, launch.signs());
        Comparison.Outcome outcome = failure.isPresent()
                ? blame(failure.get(), launch, limits)
                : comparison.forTest(test.name()).compare(input, answer, run.output());
        if (outcome.verdict() == Verdict.WA
                && run.output().length == 0
                && files.output().isPresent()) {
            outcome = new Comparison.Outcome(
                    Verdict.WA,
                    Message.of("ruling.nothing-in-file", files.output().get()),
                    outcome.credit());
        }
        Output expected = Tokens.summary(answer);

        outcome = outcome.given(input, answer);
        if (outcome.verdict() == Verdict.WA && outcome.mismatch().isEmpty() && run.output().length > 0) {
            // A checker does not say where an output is wrong.
            outcome = outcome.at(Mismatch.ofReference(answer, run.output()));
        }
        boolean sameTokens = Arrays.equals(answer, run.output())
                || (outcome.verdict() == Verdict.AC && comparison.equals(Comparison.TOKENS));
        return result(
                test.name(),
                launch,
                run,
                outcome,
                expected,
                sameTokens ? expected : Tokens.summary(run.output()),
                Optional.empty());
    }

    private TestResult converse(
            Launch launch, String test, Interactor.Part part, Limits limits, RunLimits runLimits, boolean besideOthers)
            throws IOException {
        InteractiveRunner both = interactive.orElseThrow();
        InteractiveRunner.Exchange exchange = both.run(launch, part, limits, runLimits, besideOthers);
        Execution run = exchange.talk().program();
        Optional<Ruling> failure = Ruling.of(run, runLimits, launch.signs());
        Comparison.Outcome outcome = both.decide(
                exchange, failure.isEmpty() ? Optional.empty() : Optional.of(blame(failure.get(), launch, limits)));
        String dialogue = "";
        if (outcome.verdict() != Verdict.AC) {
            Conversation.Result heard = both.overhear(exchange, launch, part, limits, runLimits);
            dialogue = Excerpt.block(heard.dialogue().orElse(""), ERRORS_SHOWN);
            if (outcome.verdict() == Verdict.TLE && InteractiveRunner.isDeadlock(exchange.talk(), runLimits)) {
                outcome = new Comparison.Outcome(
                        Verdict.TLE, heard.heldBack() ? Message.of("ruling.no-flush") : Message.of("ruling.both-wait"));
            }
        }
        Output none = Tokens.summary(new byte[0]);
        return result(test, launch, run, outcome, none, none, Optional.of(dialogue));
    }

    private static TestResult result(
            String test,
            Launch launch,
            Execution run,
            Comparison.Outcome outcome,
            Output expected,
            Output actual,
            Optional<String> dialogue) {
        OptionalLong memoryKib = run.peakBytes().isPresent()
                ? OptionalLong.of(run.peakBytes().getAsLong() / 1024)
                : OptionalLong.empty();
        return new TestResult(
                test,
                outcome.verdict(),
                outcome.why(),
                run.cpu(),
                run.wall(),
                memoryKib,
                expected,
                actual,
                Excerpt.block(launch.withOwnNames(run.errors()), ERRORS_SHOWN),
                outcome.credit(),
                run.stall(),
                outcome.nearMiss(),
                outcome.mismatch(),
                dialogue);
    }

    /** A crash becomes JE if the cache or the toolchain turns out to be broken. */
    private Comparison.Outcome blame(Ruling ruling, Launch launch, Limits limits) throws InterruptedIOException {
        Optional<Message> fault = ruling.verdict() == Verdict.RE && !memory.hasOnlyRecalled()
                ? faultBehindCrash(launch, limits)
                : Optional.empty();
        return new Comparison.Outcome(fault.isPresent() ? Verdict.JE : ruling.verdict(), fault.orElse(ruling.why()));
    }

    private Optional<Message> faultBehindCrash(Launch launch, Limits limits) throws InterruptedIOException {
        try {
            Cache.requireIntact(launch.cached());
            return toolchains.fault(launch.language(), limits);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            return Optional.of(Messages.describe(e));
        }
    }
}
