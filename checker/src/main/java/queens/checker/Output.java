package queens.checker;

/**
 * What is kept of a program's output, or of an expected one. It is safe to show.
 *
 * @param start the first tokens, on one line
 * @param tokens how many whitespace-separated tokens there are in all
 */
public record Output(String start, String lastToken, int tokens) {}
