package queens.problem;

import java.io.IOException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import queens.suite.Content;

/** One input to a problem. Two are equal if a program would get the same bytes. */
public interface ProblemInput {
    Comparator<ProblemInput> SMALLEST_FIRST = Comparator.comparingInt(ProblemInput::size)
            .thenComparingInt(ProblemInput::caseCount)
            .thenComparingInt(ProblemInput::obstacles);

    /** What a program gets. */
    Content content();

    /** The input for a person to read. It is safe to show, and cut if it is long. */
    String text();

    /** Its n; 0 if the problem does not say how large an input is. */
    int size();

    /** How far it is from the plainest input of its size: a board's blocked cells. */
    default int obstacles() {
        return 0;
    }

    /** How many cases it holds. */
    default int caseCount() {
        return 1;
    }

    /** Whether it has a few blocked cells, which leave a search nearly as long as on the open board. */
    default boolean isNearlyOpen() {
        return obstacles() > 0 && obstacles() <= size() / 2;
    }

    /** Equal for two inputs that test the same thing, such as a board and its mirror image. */
    default Object shape() {
        return this;
    }

    /** With its size, what makes it again; empty if it was not generated from a seed of its own. */
    default String seed() {
        return "";
    }

    /** From 1 to 100, how large its values were allowed to be, where that is apart from its size. */
    default int valueSize() {
        return 0;
    }

    /** In English, how it was made, if its size and seed do not say. */
    default String purpose() {
        return "";
    }

    /** An svg element. */
    default Optional<String> picture(Locale locale) {
        return Optional.empty();
    }

    /** The same input, which can still be read when the job that made it has deleted its temporary files. */
    default ProblemInput inMemory() throws IOException {
        return this;
    }
}
