package queens.spec.notation;

import java.util.ArrayList;
import java.util.List;

/** Reads a table that is written {@code a_{11} ... a_{1m}}, with no comma between its two subscripts. */
final class JoinedSubscripts {
    private JoinedSubscripts() {}

    /** A row from the eleventh value stands on one line, so only a name that is on several is taken for a table. */
    static List<Cursor> separate(List<Cursor> lines) {
        List<Cursor> separated = lines;
        for (Cursor line : lines) {
            for (int at = 0; line.has("...") && line.peek(at).kind() != Lexeme.Kind.END; at++) {
                String name = line.peek(at).text();
                if (isJoined(line, at)
                        && line.peek(at + 3).is("00", "11")
                        && lines.stream().filter(other -> other.has(name)).count() > 1) {
                    separated = separated.stream()
                            .map(other -> separate(other, name))
                            .toList();
                }
            }
        }
        return separated;
    }

    private static Cursor separate(Cursor line, String name) {
        List<Lexeme> lexemes = new ArrayList<>();
        for (int at = 0; line.peek(at).kind() != Lexeme.Kind.END; at++) {
            lexemes.add(line.peek(at));
            if (line.peek(at).is(name) && isJoined(line, at)) {
                String both = subscript(line, at);
                int column = line.peek(at + 3).column();
                lexemes.addAll(List.of(
                        line.peek(at + 1),
                        line.peek(at + 2),
                        index(both.charAt(0), column),
                        new Lexeme(Lexeme.Kind.SYMBOL, ",", column),
                        index(both.charAt(1), column)));
                at += line.peek(at + 4).is("}") ? 3 : 4;
            }
        }
        return line.with(lexemes);
    }

    private static boolean isJoined(Cursor line, int name) {
        return line.peek(name + 1).is("_")
                && line.peek(name + 2).is("{")
                && subscript(line, name).matches("[a-zA-Z0-9]{2}");
    }

    /** Empty if it is longer than two lexemes. */
    private static String subscript(Cursor line, int name) {
        String first = line.peek(name + 3).text();
        return line.peek(name + 4).is("}")
                ? first
                : line.peek(name + 5).is("}") ? first + line.peek(name + 4).text() : "";
    }

    private static Lexeme index(char letter, int column) {
        return new Lexeme(
                Character.isDigit(letter) ? Lexeme.Kind.NUMBER : Lexeme.Kind.NAME, String.valueOf(letter), column);
    }
}
