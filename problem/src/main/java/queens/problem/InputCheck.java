package queens.problem;

import java.util.Optional;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * What a validator says of an input.
 *
 * @param input empty if it is invalid
 * @param fault why it is invalid, or readable but not in its canonical form; else nothing
 */
public record InputCheck(Optional<ProblemInput> input, Message fault) {
    public boolean isUntidy() {
        return input.isPresent() && !Messages.isNone(fault);
    }
}
