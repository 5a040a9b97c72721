package queens.workbench.grade.hold;

import java.util.OptionalInt;
import queens.support.Message;
import queens.support.message.Messages;

/**
 * Why a mark waits for the teacher: queens had to guess or could not read something, and that could change the points.
 * Its texts may name other students, so no student is shown them.
 *
 * @param problem the position of the problem that it is about; empty for the whole of a student's work
 * @param choices what the teacher can type in the overrides file, besides confirming the mark or setting a score
 */
public record Hold(Kind kind, OptionalInt problem, Message why, Message choices) {
    public enum Kind {
        OWNER("owner"),
        OTHER_PROGRAM("other-program"),
        UNREADABLE("unreadable"),
        DRAFT("draft"),
        PARTIAL_UPLOAD("partial-upload"),
        TESTS("tests"),
        LATENESS("lateness"),
        CHANGED("changed");

        /** The word for it in a report or an overrides file, in every language. */
        public final String code;

        Kind(String code) {
            this.code = code;
        }
    }

    static Hold ofAll(Kind kind, Message why, Message choices) {
        return new Hold(kind, OptionalInt.empty(), Messages.escaped(why), Messages.escaped(choices));
    }

    static Hold of(int problem, Kind kind, Message why, Message choices) {
        return new Hold(kind, OptionalInt.of(problem), Messages.escaped(why), Messages.escaped(choices));
    }

    public Hold withWhy(Message other) {
        return new Hold(kind, problem, other, choices);
    }

    /** The reason, then what else can be done. */
    public Message describe() {
        return Messages.isNone(choices) ? why : Message.of("hold.why-and-choices", why, choices);
    }
}
