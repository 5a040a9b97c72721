package queens.workbench.score;

import java.math.BigDecimal;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * What a program earned in one subtask.
 *
 * @param passed how many of its {@code tests} were accepted
 * @param why why it lost points; empty words if it lost none. It quotes no input, output or checker
 */
public record SubtaskScore(String name, BigDecimal points, BigDecimal total, int passed, int tests, Message why) {
    /** Such as "15/30". */
    public String fraction() {
        return points + "/" + total;
    }

    public boolean isFull() {
        return Messages.isNone(why);
    }
}
