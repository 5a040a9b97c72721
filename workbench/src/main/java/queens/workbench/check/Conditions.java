package queens.workbench.check;

import queens.checker.Judge;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * How a run was made, for its reports to say.
 *
 * @param sandbox {@code confined} in words
 */
public record Conditions(Limits limits, boolean confined, Message sandbox, boolean failFast) {
    public Conditions(Limits limits, boolean confined, String confinement, boolean failFast) {
        this(limits, confined, Messages.text(confinement), failFast);
    }

    /** {@link #sandbox} in English. */
    public String confinement() {
        return sandbox.toString();
    }

    public static Conditions of(Judge judge, Limits limits, boolean failFast) {
        return new Conditions(limits, judge.isConfined(), judge.confinementMessage(), failFast);
    }
}
