package queens.problem.checkers;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Decimals;

/** The conventions of other judges, as Hydro runs them. */
final class HydroProtocols {
    /** A test's points where the package does not give them. */
    private static final int PERCENT = 100;

    private HydroProtocols() {}

    /** Status 0 accepts, and any other rejects. */
    enum ByStatus implements Protocol {
        HUSTOJ,
        QDUOJ;

        @Override
        public Call call(byte[] input, byte[] answer, byte[] output) {
            return this == HUSTOJ
                    ? Call.withFiles(List.of("input", "answer", "output"), input, answer, output)
                    : new Call(List.of("input", "output"), NOTHING, Map.of("input", input, "output", output));
        }

        @Override
        public Outcome read(CheckerRun run) {
            if (run.status() == 0) {
                return Outcome.ACCEPTED;
            }
            // Such a checker is often written with testlib, which blames itself in this way.
            return run.errors().startsWith("FAIL ")
                    ? run.failed()
                    : run.rejected(CheckerRun.firstSaid(run.output(), run.errors()));
        }
    }

    /** It is told the test's points, and writes its score and its message to two files. */
    record Lemon(long points) implements Protocol {
        /** Checkers read a whole number, and with 0 they could not tell right from wrong. */
        static Lemon of(OptionalDouble points) {
            return new Lemon(points.orElse(0) < 1 ? PERCENT : (long) points.getAsDouble());
        }

        @Override
        public Call call(byte[] input, byte[] answer, byte[] output) {
            return Call.withFiles(
                    List.of("input", "output", "answer", String.valueOf(points), "score", "message"),
                    input,
                    answer,
                    output);
        }

        @Override
        public Outcome read(CheckerRun run) {
            String message = run.file("message").orElse("");
            return run.status() != 0
                    ? run.failed(CheckerRun.firstSaid(run.errors(), message))
                    : run.scored(Math.floor(Decimals.parse(run.file("score").orElse(""))) / points, message);
        }
    }

    /** It finds its files by name, and prints a percentage. */
    record Syzoj() implements Protocol {
        @Override
        public Call call(byte[] input, byte[] answer, byte[] output) {
            return new Call(
                    List.of(), NOTHING, Map.of("input", input, "answer", answer, "user_out", output, "code", NOTHING));
        }

        @Override
        public Outcome read(CheckerRun run) {
            return run.status() != 0 ? run.failed() : run.scored(Decimals.parse(run.output()) / PERCENT, run.errors());
        }
    }

    /** The ICPC's convention, except that {@code score.txt} counts only for a rejected output. */
    record Kattis(OptionalDouble points) implements Protocol {
        private static final String FEEDBACK = "feedback_dir/";

        @Override
        public Call call(byte[] input, byte[] answer, byte[] output) {
            return new Call(
                    List.of("input", "answer_file", FEEDBACK),
                    output,
                    Map.of("input", input, "answer_file", answer, FEEDBACK + "placeholder", NOTHING));
        }

        @Override
        public Outcome read(CheckerRun run) {
            if (run.status() != IcpcProtocol.REJECTS) {
                return run.status() == IcpcProtocol.ACCEPTS ? Outcome.ACCEPTED : IcpcProtocol.failed(run, FEEDBACK);
            }
            double score = run.file(FEEDBACK + "score.txt").map(Decimals::parse).orElse(0.0);
            return run.rejected(
                    score == 0 ? 0 : CheckerRun.share(score, points.orElse(PERCENT)),
                    IcpcProtocol.message(run, FEEDBACK));
        }
    }
}
