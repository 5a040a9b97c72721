package queens.workbench.grade.lab;

import java.math.BigDecimal;
import java.util.List;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.Exam;
import queens.workbench.check.CheckOptions;
import queens.workbench.score.Score;

/**
 * One problem of a lab. Each {@code with} method returns a changed copy.
 *
 * @param names what students may call their program for it, such as {@code bag} or {@code 背包}
 */
public record Exercise(Message title, BigDecimal points, List<String> names, Exam exam, CheckOptions judging) {
    public Exercise {
        names = List.copyOf(names);
    }

    /** It is worth 100 points, and has the title of its tests. */
    public static Exercise of(Exam exam, CheckOptions judging) {
        return new Exercise(exam.problemTitle(), Score.HUNDRED, List.of(), exam, judging);
    }

    public Exercise withTitle(String other) {
        return new Exercise(Messages.text(Excerpt.line(other, 200)), points, names, exam, judging);
    }

    public Exercise withPoints(BigDecimal worth) {
        return new Exercise(title, worth, names, exam, judging);
    }

    public Exercise withNames(List<String> others) {
        return new Exercise(title, points, others, exam, judging);
    }
}
