package queens.workbench.check;

import queens.checker.Judge;
import queens.suite.Limits;
import queens.support.Message;

/**
 * How a run was made, for its reports to say.
 *
 * @param sandbox {@code confined} in words
 */
public record RunConditions(Limits limits, boolean confined, Message sandbox, boolean failFast) {

    public static RunConditions of(Judge judge, Limits limits, boolean failFast) {
        return new RunConditions(limits, judge.isConfined(), judge.confinement(), failFast);
    }
}
