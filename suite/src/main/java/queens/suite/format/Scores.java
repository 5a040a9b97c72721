package queens.suite.format;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** Makes subtasks out of the points that a package gives to its tests. */
public final class Scores {
    public static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private Scores() {}

    public static BigDecimal parse(String text) {
        double points = Settings.parseNumber(text);
        if (!Double.isFinite(points) || points < 0) {
            throw new InvalidValueException(Message.of("package.bad-points", text.strip()));
        }
        return plain(BigDecimal.valueOf(points));
    }

    public static BigDecimal total(Collection<BigDecimal> points) {
        return plain(points.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    public static BigDecimal share(BigDecimal points, int among) {
        return plain(points.divide(BigDecimal.valueOf(Math.max(1, among)), MathContext.DECIMAL64));
    }

    public static boolean areEqual(Collection<BigDecimal> points) {
        return new TreeSet<>(points).size() <= 1;
    }

    /** A subtask in which each test earns its own points. */
    public static Subtask sum(String name, Map<String, BigDecimal> points, List<String> requires) {
        BigDecimal total = plain(total(points.values()).round(new MathContext(12)));
        return total.signum() == 0
                ? together(name, total, Subtask.Rule.SUM, points.keySet(), requires)
                : new Subtask(name, total, Subtask.Rule.SUM, new LinkedHashMap<>(points), List.copyOf(requires));
    }

    /** A subtask whose tests weigh the same. */
    public static Subtask together(
            String name, BigDecimal points, Subtask.Rule rule, Collection<String> tests, List<String> requires) {
        Map<String, BigDecimal> weights = new LinkedHashMap<>();
        tests.forEach(test -> weights.put(test, BigDecimal.ONE));
        return new Subtask(name, plain(points), rule, weights, List.copyOf(requires));
    }

    /**
     * Drops subtasks that say no more than that all tests weigh the same. In our own exports, a single sum is only
     * that, rounded to the whole points that the judge wants.
     */
    static void dropIfUniform(Layout layout, boolean ownExport) {
        List<Subtask> subtasks = layout.parts().subtasks;
        boolean uniform = subtasks.size() == 1
                && subtasks.get(0).rule() == Subtask.Rule.SUM
                && (ownExport
                        || (subtasks.get(0).tests().size() == layout.tests().size()
                                && areEqual(subtasks.get(0).tests().values())));
        if (uniform || subtasks.stream().allMatch(subtask -> subtask.points().signum() == 0)) {
            subtasks.clear();
        }
    }

    private static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(number.stripTrailingZeros().toPlainString());
    }
}
