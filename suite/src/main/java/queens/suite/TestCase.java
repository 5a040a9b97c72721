package queens.suite;

/**
 * An input and its expected output.
 *
 * @param name the input's path without the extension
 * @param sample whether contestants may see it
 */
public record TestCase(String name, boolean sample, Content input, Content answer) {}
