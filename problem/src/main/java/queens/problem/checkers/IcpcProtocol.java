package queens.problem.checkers;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Decimals;

/**
 * The ICPC's convention: {@code validator input answer feedback/ FLAGS < output}, where 42 accepts and 43 rejects.
 *
 * @param points what {@code score.txt} holds for a full score. Without it, that file does not count
 */
record IcpcProtocol(OptionalDouble points) implements Protocol {
    static final int ACCEPTS = 42;
    static final int REJECTS = 43;

    /** The working folder takes the feedback, which saves making another for each test. */
    @Override
    public Call call(byte[] input, byte[] answer, byte[] output) {
        return new Call(List.of("input", "answer", "./"), output, Map.of("input", input, "answer", answer));
    }

    @Override
    public Outcome read(CheckerRun run) {
        String message = message(run, "");
        if (run.status() != ACCEPTS) {
            return run.status() == REJECTS ? run.rejected(message) : failed(run, "");
        }
        Optional<String> multiplier = run.file("score_multiplier.txt");
        if (multiplier.isPresent()) {
            return run.scored(Decimals.parse(multiplier.get()), message);
        }
        Optional<String> score = run.file("score.txt");
        if (score.isEmpty() || points.isEmpty()) {
            return Outcome.ACCEPTED;
        }
        // The format sets no upper bound on a test's score.
        return run.scored(Math.min(1, CheckerRun.share(Decimals.parse(score.get()), points.getAsDouble())), message);
    }

    static String message(CheckerRun run, String folder) {
        return CheckerRun.firstSaid(
                run.file(folder + "judgemessage.txt").orElse(""),
                run.file(folder + "teammessage.txt").orElse(""),
                run.errors(),
                run.output());
    }

    static Outcome failed(CheckerRun run, String folder) {
        return run.failed(CheckerRun.firstSaid(
                run.file(folder + "judgeerror.txt").orElse(""), run.errors(), message(run, folder)));
    }
}
