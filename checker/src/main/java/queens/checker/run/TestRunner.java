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
import queens.checker.compare.Tokens;
import queens.checker.compile.Launch;
import queens.checker.sandbox.Execution;
import queens.checker.sandbox.RunLimits;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Judges one program on one test: it runs it, rules on the measurements, and compares the output of a clean run. */
public final class TestRunner {
    private static final int ERRORS_SHOWN = 1000;

    private final ProgramRunner runner;
    private final ToolchainCheck toolchains;
    final RunMemory memory;

    public TestRunner(ProgramRunner runner, ToolchainCheck toolchains, RunMemory memory) {
        this.memory = memory;
        this.runner = runner;
        this.toolchains = toolchains;
    }

    /** Unless {@code besideOthers} is set, it waits until nothing else runs. */
    public TestResult run(Launch launch, TestCase test, Limits limits, Comparison comparison, boolean besideOthers)
            throws IOException {
        return memory.unlessJudgeError(
                TestResult::verdict, () -> judge(launch, test, limits, comparison, besideOthers));
    }

    private TestResult judge(Launch launch, TestCase test, Limits limits, Comparison comparison, boolean besideOthers)
            throws IOException {
        byte[] answer = test.answer().withoutEditorMarks();
        byte[] input = test.input().withoutEditorMarks();
        RunLimits runLimits = RunLimits.of(limits, launch.language(), answer.length);
        // A run that is stopped right at the limit does not show whether it was near it, so it could not be remembered.
        RunLimits whenAlone = memory.isOn() ? runLimits.withCpuTimes(RunMemory.MARGIN) : runLimits;
        Execution run = memory.run(
                launch,
                limits,
                runLimits,
                input,
                () -> besideOthers
                        ? runner.besideOthers(launch, limits, runLimits, whenAlone, input)
                        : runner.alone(launch, limits, whenAlone, input));
        Optional<Ruling> failure = Ruling.of(run, runLimits, launch.signs());
        Comparison.Outcome outcome = failure.isPresent()
                ? blame(failure.get(), launch, limits)
                : comparison.forTest(test.name()).compare(input, answer, run.output());
        Output expected = Tokens.summary(answer);
        boolean sameTokens = Arrays.equals(answer, run.output())
                || (outcome.verdict() == Verdict.AC && comparison.equals(Comparison.TOKENS));
        OptionalLong memoryKib = run.peakBytes().isPresent()
                ? OptionalLong.of(run.peakBytes().getAsLong() / 1024)
                : OptionalLong.empty();
        return new TestResult(
                test.name(),
                outcome.verdict(),
                outcome.why(),
                run.cpu(),
                run.wall(),
                memoryKib,
                expected,
                sameTokens ? expected : Tokens.summary(run.output()),
                Excerpt.block(launch.withOwnNames(run.errors()), ERRORS_SHOWN),
                outcome.credit(),
                run.stackGrowing(),
                outcome.nearMiss());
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
