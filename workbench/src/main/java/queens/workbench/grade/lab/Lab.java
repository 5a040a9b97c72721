package queens.workbench.grade.lab;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import queens.support.Message;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/**
 * The problems that one download is graded on.
 *
 * @param title empty for a lone problem that is part of no assignment
 */
public record Lab(Optional<String> title, List<Exercise> exercises) {
    public Lab {
        exercises = List.copyOf(exercises);
        if (exercises.isEmpty()) {
            throw new InvalidValueException(Message.of("lab.no-problems"));
        }
        Set<String> titles = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Exercise exercise : exercises) {
            if (exercise.points().signum() <= 0) {
                throw new InvalidValueException(
                        Message.of("lab.bad-points", exercise.points().toPlainString()));
            }
            if (!titles.add(exercise.title().toString())) {
                throw new InvalidValueException(Message.of("lab.same-title", exercise.title()));
            }
        }
    }

    public static Lab of(String title, List<Exercise> exercises) {
        return new Lab(Optional.of(Excerpt.line(title, 200)), exercises);
    }

    public BigDecimal points() {
        return exercises.stream().map(Exercise::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public boolean hasSeveral() {
        return exercises.size() > 1;
    }

    /** Where there are several problems, a message on one of them starts with its title. */
    public Message about(int exercise, Message text) {
        return hasSeveral() && !Messages.isNone(text)
                ? Message.of("support.about", exercises.get(exercise).title(), text)
                : text;
    }
}
