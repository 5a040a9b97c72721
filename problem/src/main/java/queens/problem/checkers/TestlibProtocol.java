package queens.problem.checkers;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Decimals;
import queens.suite.parts.CheckerSpec;
import queens.support.Message;
import queens.support.MessageException;

/**
 * testlib's convention: {@code checker input output answer}, with the verdict in the exit status and a message on standard error.
 *
 * @param points what {@code quitp} gives for a full score. Without it, up to 1 is a fraction and more is a percentage
 */
record TestlibProtocol(OptionalDouble points, boolean needsOk) implements Protocol {
    private static final String POINTS = "points ";
    private static final String PARTLY = "partially correct (";
    private static final List<String> REJECTIONS = List.of("wrong answer ", "wrong output format ", "unexpected eof ");
    private static final int POINTS_STATUS = 7;

    /** A wrong answer, a wrong format, more output than was read, and an early end. */
    private static final Set<Integer> REJECTING_STATUSES = Set.of(1, 2, 4, 8);

    static TestlibProtocol of(CheckerOptions options) throws MessageException {
        return new TestlibProtocol(options.points(), options.flag(CheckerSpec.NEEDS_OK, false));
    }

    @Override
    public Call call(byte[] input, byte[] answer, byte[] output) {
        return Call.withFiles(List.of("input", "output", "answer"), input, answer, output);
    }

    @Override
    public Outcome read(CheckerRun run) {
        String said = fromVerdictOn(run.errors());
        if (run.threw() || said.startsWith("FAIL")) {
            return run.failed();
        }
        // The status of _pc(n) is n, which may look like any other verdict.
        if (said.startsWith(PARTLY)) {
            String[] parts = said.substring(PARTLY.length()).split("\\)", 2);
            // testlib prints a whole number here, so 1 is one point of 100.
            double percent = Decimals.parse(parts[0]);
            return run.scored(percent < 1 ? percent : percent / 100, parts.length > 1 ? parts[1] : "");
        }
        if (said.startsWith(POINTS) && (run.status() == POINTS_STATUS || run.status() == 0)) {
            String[] parts = said.substring(POINTS.length()).split("\\s", 2);
            double score = Decimals.parse(parts[0]);
            double share =
                    points.isPresent() ? CheckerRun.share(score, points.getAsDouble()) : fractionOrPercent(score);
            return run.scored(share, share >= 0 && share <= 1 ? (parts.length > 1 ? parts[1] : "") : said);
        }
        if (run.status() == 0) {
            if (isRejection(said)) {
                return run.rejected(said);
            }
            return needsOk && !run.errors().startsWith("ok ")
                    ? run.failed(Message.of("checkers.no-ok"), run.errors())
                    : Outcome.ACCEPTED;
        }
        return REJECTING_STATUSES.contains(run.status())
                ? run.rejected(CheckerRun.firstSaid(said, run.output()))
                : run.failed();
    }

    static double fractionOrPercent(double score) {
        return score > 1 ? score / 100 : score;
    }

    /** Skips what the checker logged before its verdict. Later lines may quote the contestant, so they decide nothing. */
    private static String fromVerdictOn(String errors) {
        List<String> rest = errors.lines()
                .dropWhile(line -> !isRejection(line)
                        && Stream.of("ok ", "FAIL ", POINTS, PARTLY).noneMatch(line::startsWith))
                .toList();
        return rest.isEmpty() ? errors : String.join("\n", rest);
    }

    private static boolean isRejection(String line) {
        return REJECTIONS.stream().anyMatch(line::startsWith);
    }
}
