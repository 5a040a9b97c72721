package queens.workbench.grade.handin;

import queens.support.Message;
import queens.support.message.Messages;

/** The remark on a file that was left out of a hand-in. */
public final class Refusal {
    private static final String KEY = of("", Messages.NONE).key();

    private Refusal() {}

    public static boolean is(Message remark) {
        return remark.key().equals(KEY);
    }

    static Message of(String name, Message reason) {
        return Message.of("grade.refused", name, reason);
    }
}
