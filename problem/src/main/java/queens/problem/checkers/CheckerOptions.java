package queens.problem.checkers;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import queens.checker.compare.Decimals;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** What a package says of its checker. A value that makes no sense is refused before anything is judged. */
record CheckerOptions(String checker, Map<String, String> values) {
    String text(String name, String fallback) {
        return values.getOrDefault(name, fallback);
    }

    boolean flag(String name, boolean fallback) throws MessageException {
        return switch (text(name, String.valueOf(fallback)).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw refused(name);
        };
    }

    OptionalDouble number(String name) throws MessageException {
        if (!values.containsKey(name)) {
            return OptionalDouble.empty();
        }
        double number = Decimals.parse(text(name, ""));
        if (Double.isNaN(number)) {
            throw refused(name);
        }
        return OptionalDouble.of(number);
    }

    /** What the test is worth on the checker's own scale. */
    OptionalDouble points() throws MessageException {
        OptionalDouble points = number("points");
        if (points.orElse(0) < 0) {
            throw refused("points");
        }
        return points;
    }

    MessageException refused(String name) {
        return new RequestException(
                Message.of("checkers.bad-option", Excerpt.name(checker), name, Excerpt.line(text(name, ""), 100)));
    }

    /** A list, written as {@code [1, 2]} or with spaces between its items. */
    List<String> words(String name, String fallback) {
        return Stream.of(text(name, fallback).split("[\\s,\\[\\]\"']"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
