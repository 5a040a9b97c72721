package queens.spec.notation;

import java.util.ArrayList;
import java.util.List;
import queens.spec.model.Origin;
import queens.spec.model.SpecError;
import queens.support.Lists;
import queens.support.Message;
import queens.support.text.Excerpt;

/** A place in one line, or in one of the constraints that share a line. */
final class Cursor {
    static final int MAX_DEPTH = 20;

    final Origin origin;
    private final String line;
    private final List<Lexeme> lexemes;
    private int at;

    Cursor(String line, int number) {
        this(line, number, Lexer.split(line, number));
    }

    private Cursor(String line, int number, List<Lexeme> lexemes) {
        this.line = line;
        this.lexemes = lexemes;
        String text = line.substring(
                lexemes.size() == 1 ? 0 : lexemes.get(0).column() - 1,
                lexemes.get(lexemes.size() - 1).column() - 1);
        this.origin = new Origin(number, Excerpt.line(text.contains("has only") ? text : text.replace("$", ""), 200));
    }

    /** What is left, cut at each semicolon. A full stop or comma at the end of a piece is dropped. */
    List<Cursor> pieces() {
        List<Cursor> pieces = new ArrayList<>();
        for (int start = at, end = at; end < lexemes.size(); end++) {
            if (lexemes.get(end).is(";") || end == lexemes.size() - 1) {
                int last = end > start && lexemes.get(end - 1).is(".", ",") ? end - 1 : end;
                if (last > start) {
                    Lexeme stop =
                            new Lexeme(Lexeme.Kind.END, "", lexemes.get(last).column());
                    pieces.add(
                            new Cursor(line, origin.line(), Lists.concat(lexemes.subList(start, last), List.of(stop))));
                }
                start = end + 1;
            }
        }
        return pieces;
    }

    /** The same line, read as these lexemes before its end. */
    Cursor with(List<Lexeme> others) {
        return new Cursor(line, origin.line(), Lists.concat(others, List.of(lexemes.get(lexemes.size() - 1))));
    }

    /** All of it in the plainest spelling, with spaces where they were written. */
    String plain() {
        StringBuilder text = new StringBuilder(lexemes.get(0).text());
        for (int i = 1; i < lexemes.size() - 1; i++) {
            Lexeme before = lexemes.get(i - 1);
            Lexeme next = lexemes.get(i);
            boolean spaced =
                    line.substring(before.column() - 1, next.column() - 1).matches(".*[\\s\\p{Z}].*");
            // In x\in S, only the backslash keeps two words apart.
            boolean wouldJoin = before.kind() == Lexeme.Kind.NAME && next.kind() != Lexeme.Kind.SYMBOL;
            text.append(spaced || wouldJoin ? " " : "").append(next.text().strip());
        }
        return text.toString();
    }

    Lexeme peek() {
        return peek(0);
    }

    Lexeme peek(int ahead) {
        return lexemes.get(Math.min(at + ahead, lexemes.size() - 1));
    }

    Lexeme next() {
        Lexeme lexeme = peek();
        at = Math.min(at + 1, lexemes.size() - 1);
        return lexeme;
    }

    boolean atEnd() {
        return peek().kind() == Lexeme.Kind.END;
    }

    /** Whether it comes anywhere in the line. */
    boolean has(String... texts) {
        return lexemes.stream().anyMatch(lexeme -> lexeme.is(texts));
    }

    /** Passes the next lexeme if it is one of these. */
    boolean skip(String... texts) {
        boolean there = peek().is(texts);
        at += there ? 1 : 0;
        return there;
    }

    void expect(String... texts) {
        if (!skip(texts)) {
            throw puzzled();
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw puzzled();
        }
    }

    /** A whole number that is no larger than this. */
    int count(int most) {
        Lexeme lexeme = peek();
        if (!lexeme.text().matches("\\d{1,9}")) {
            throw puzzled();
        }
        if (Integer.parseInt(lexeme.text()) > most) {
            throw error(lexeme, Message.of("spec.at-most", most));
        }
        return Integer.parseInt(next().text());
    }

    /** The next lexeme does not fit here. */
    SpecError puzzled() {
        String form = KnownForms.nearest(lexemes);
        return error(
                peek(),
                atEnd()
                        ? Message.of("spec.ends-early", form)
                        : Message.of("spec.not-understood", Excerpt.line(peek().text(), 40), form));
    }

    SpecError error(Lexeme where, Message why) {
        return new SpecError(origin.line(), where.column(), why);
    }

    /** An error at the first lexeme with this text, or else at the start. */
    SpecError errorAt(String text, Message why) {
        return error(
                lexemes.stream()
                        .filter(lexeme -> !text.isEmpty() && lexeme.is(text))
                        .findFirst()
                        .orElse(lexemes.get(0)),
                why);
    }
}
