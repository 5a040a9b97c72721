package queens.problem.checkers;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import queens.checker.compare.Comparison;
import queens.checker.compare.Drawings;
import queens.problem.tools.SetterTools;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;

/** Turns what a package says of its checker into a comparison. */
public final class Checkers {
    private Checkers() {}

    /** Builds any checker program now, so that one that does not build is reported once. */
    public static Comparison of(ProblemParts parts, SetterTools tools) throws IOException {
        Comparison usual = parts.drawingsByLines() && parts.checker() instanceof CheckerSpec.Tokens
                ? Drawings.AS_THE_ANSWER_NEEDS
                : of(parts.checker(), tools);
        Map<String, Comparison> byTest = new HashMap<>();
        for (Map.Entry<String, CheckerSpec> test : parts.checkerByTest().entrySet()) {
            byTest.put(test.getKey(), of(test.getValue(), tools));
        }
        return byTest.isEmpty() ? usual : new ByTest(usual, byTest);
    }

    private static Comparison of(CheckerSpec spec, SetterTools tools) throws IOException {
        if (spec instanceof CheckerSpec.IcpcDefault icpc) {
            return IcpcDefaultValidator.of(icpc.flags());
        }
        if (spec instanceof CheckerSpec.Dmoj dmoj) {
            return DmojCheckers.of(dmoj);
        }
        if (spec instanceof CheckerSpec.Stock stock) {
            return StockCheckers.of(stock.name());
        }
        if (spec instanceof CheckerSpec.Custom custom) {
            return ProgramChecker.of(custom, tools);
        }
        if (spec.equals(CheckerSpec.OWN_LINES)) {
            return Drawings.LINES_IN_EITHER_ENCODING;
        }
        return spec instanceof CheckerSpec.Lines lines ? LineCheckers.of(lines.slack()) : Comparison.TOKENS;
    }

    private record ByTest(Comparison usual, Map<String, Comparison> byTest) implements Comparison {
        @Override
        public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException {
            return usual.compare(input, answer, output);
        }

        @Override
        public Comparison forTest(String name) {
            return byTest.getOrDefault(name, usual);
        }
    }
}
