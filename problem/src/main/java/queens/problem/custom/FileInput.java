package queens.problem.custom;

import queens.problem.ProblemInput;
import queens.suite.Content;

/** An input that queens does not understand, and hands on as it is. */
record FileInput(Content content) implements ProblemInput {
    @Override
    public String text() {
        return "";
    }

    @Override
    public int size() {
        return 0;
    }
}
