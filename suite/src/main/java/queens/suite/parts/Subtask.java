package queens.suite.parts;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/**
 * A group of tests that is scored together. A test earns a credit from 0 to 1. A test in no subtask earns nothing.
 *
 * @param points what full credit on all its tests earns
 * @param tests their names, each with its weight. Only {@link Rule#SUM} uses weights: it shares the points by them
 * @param requires the names of the subtasks whose every test must pass for this one to earn anything
 * @param penalty the percentage of the total that a program loses if it fails this subtask and no other
 */
public record Subtask(
        String name,
        BigDecimal points,
        Rule rule,
        Map<String, BigDecimal> tests,
        List<String> requires,
        BigDecimal penalty) {
    public Subtask(String name, BigDecimal points, Rule rule, Map<String, BigDecimal> tests, List<String> requires) {
        this(name, points, rule, tests, requires, BigDecimal.ZERO);
    }

    public Subtask withPenalty(BigDecimal percent) {
        return new Subtask(name, points, rule, tests, requires, percent);
    }

    /** How the tests' credits become the subtask's. */
    public enum Rule {
        SUM,
        MIN,
        MAX
    }
}
