package queens.workbench.grade.handin;

import queens.support.Message;

/** Something said of a row's hand-ins, and who may read it. */
public record Remark(Audience audience, Message text) {
    public enum Audience {
        /** It may tell of other students. */
        TEACHER,
        TEACHER_AND_STUDENT
    }

    static Remark forTeacher(Message text) {
        return new Remark(Audience.TEACHER, text);
    }
}
