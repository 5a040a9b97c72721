package queens.problem;

import queens.suite.Limits;
import queens.support.Message;
import queens.support.RequestException;

/**
 * The sizes of a problem's inputs, and its limits.
 *
 * @param usualBound the bound on an input's size where the tests state none
 * @param sizeLimit the largest size that can be read and solved
 * @param usualLimits those of a new suite
 */
public record Scale(int leastBound, int usualBound, int sizeLimit, Limits usualLimits) {
    public void requireBound(int bound, Message problem) throws RequestException {
        if (bound < leastBound || bound > sizeLimit) {
            throw new RequestException(Message.of("problem.bound-between", leastBound, sizeLimit, problem));
        }
    }
}
