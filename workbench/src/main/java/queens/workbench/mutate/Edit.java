package queens.workbench.mutate;

/** Replaces the text from {@code start} up to {@code end}, which is all on one line. */
record Edit(int line, int start, int end, String replacement) {
    static Edit replace(Token token, String replacement) {
        return replace(token, token, replacement);
    }

    static Edit replace(Token first, Token last, String replacement) {
        return new Edit(first.line(), first.start(), last.end(), replacement);
    }

    static Edit insertBefore(Token token, String text) {
        return new Edit(token.line(), token.start(), token.start(), text);
    }
}
