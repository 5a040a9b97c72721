package queens.workbench.explain;

import java.util.function.UnaryOperator;
import queens.checker.TestResult;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * How a rejected output is related to the answer. A result keeps only the start of an output, so this is found while
 * the whole is at hand, and travels as the key of the result's reason. The reason's words stay the comparison's.
 */
enum NearMiss {
    PROMPT(why -> Message.of("miss.prompt", why)),
    EXTRA_BEFORE(why -> Message.of("miss.extra-before", why)),
    EXTRA_AFTER(why -> Message.of("miss.extra-after", why)),
    EXTRA_AROUND(why -> Message.of("miss.extra-around", why)),
    /** Each wrong number is the right one cut to 32 bits. */
    WRAPPED(why -> Message.of("miss.wrapped", why)),
    /** Only large numbers are wrong, and one of them came out negative. */
    NEGATIVE(why -> Message.of("miss.negative", why)),
    /** Only large numbers are wrong. By itself that explains nothing. */
    LARGE_ONLY(why -> Message.of("miss.large-only", why));

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final UnaryOperator<Message> marker;

    NearMiss(UnaryOperator<Message> marker) {
        this.marker = marker;
    }

    Message mark(Message why) {
        return marker.apply(why);
    }

    boolean describes(TestResult result) {
        return result.why().key().equals(mark(Messages.NONE).key());
    }
}
