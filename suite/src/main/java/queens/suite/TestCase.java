package queens.suite;

/**
 * An input and its expected output.
 *
 * @param name the input's path without the extension
 * @param sample whether contestants may see it
 * @param needsChecker whether its package says that comparing tokens is not enough
 */
public record TestCase(String name, boolean sample, Content input, Content answer, boolean needsChecker) {
    public TestCase(String name, boolean sample, Content input, Content answer) {
        this(name, sample, input, answer, false);
    }
}
