package queens.workbench.explain;

import java.util.Optional;
import queens.checker.Stall;
import queens.support.Message;

/** A recursion that never stops meets the time limit before the memory limit if its calls, or the machine, are slow. */
final class RunawayRecursion {
    private RunawayRecursion() {}

    static Optional<Explanation> explain(Evidence evidence) {
        return evidence.judgement()
                .firstFailure()
                .filter(result -> result.stall() == Stall.RECURSING)
                .flatMap(result ->
                        Explanation.of(Message.of("explain.recursion.kind"), Message.of("explain.recursion")));
    }
}
