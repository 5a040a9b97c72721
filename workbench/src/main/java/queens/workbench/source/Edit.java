package queens.workbench.source;

/** Replaces the text from {@code start} up to {@code end}, which is all on one line. */
public record Edit(int line, int start, int end, String replacement) {
    public static Edit replace(Token token, String replacement) {
        return replace(token, token, replacement);
    }

    public static Edit replace(Token first, Token last, String replacement) {
        return new Edit(first.line(), first.start(), last.end(), replacement);
    }

    public static Edit insertAfter(Token token, String text) {
        return new Edit(token.line(), token.end(), token.end(), text);
    }

    public String applyTo(String text) {
        return text.substring(0, start) + replacement + text.substring(end);
    }

    public static Edit insertBefore(Token token, String text) {
        return new Edit(token.line(), token.start(), token.start(), text);
    }
}
