package queens.spec.notation;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the form that a line was probably meant to have. */
final class KnownForms {
    private static final int STEM = 4;

    /** A form, after the words that point to it. */
    private static final List<List<String>> FORMS = List.of(
            List.of("subtask points", "subtask 30: n <= 1000; a_i >= 0"),
            List.of("sum total", "sum of n <= 2*10^5"),
            List.of("tree", "(u, v) is a tree on 1..n"),
            List.of(
                    "graph connected simple directed acyclic bipartite edges",
                    "(u, v) is a simple connected graph on 1..n"),
            List.of("decimals digits real float places", "x_i has at most 3 decimals"),
            List.of("permutation", "a is a permutation"),
            List.of("distinct unique different pairwise", "a is distinct"),
            List.of("increasing decreasing sorted ascending non-decreasing", "a is non-decreasing"),
            List.of("prime", "p is prime"),
            List.of("only letters lowercase uppercase consists string characters has have", "s has only a-z"),
            List.of("length", "1 <= |s| <= 10^6"),
            List.of("in or", "t_i in {0, 1}"),
            List.of("...", "a_1 ... a_n"));

    private KnownForms() {}

    static String nearest(List<Lexeme> line) {
        if (comparesEveryPair(line)) {
            return line.get(0).is("{")
                    ? "(u, v) is a simple graph on 1..n"
                    : line.get(0).is("(") ? "(x, y) is distinct" : "a is distinct";
        }
        Set<String> stems = line.stream().map(lexeme -> stem(lexeme.text())).collect(Collectors.toSet());
        return FORMS.stream()
                .filter(form ->
                        Stream.of(form.get(0).split(" ")).map(KnownForms::stem).anyMatch(stems::contains))
                .map(form -> form.get(1))
                .findFirst()
                .orElse("1 <= a_i <= 10^9");
    }

    /** Such as {@code (x_i, y_i) != (x_j, y_j)}. In braces, the pairs are a graph's edges. */
    private static boolean comparesEveryPair(List<Lexeme> line) {
        return Stream.of("i", "j", "!=").allMatch(text -> line.stream().anyMatch(lexeme -> lexeme.is(text)))
                && line.stream().anyMatch(lexeme -> lexeme.is("(", "{"))
                && IntStream.range(1, line.size())
                        .anyMatch(at -> line.get(at - 1).is("_") && line.get(at).is("j"));
    }

    private static String stem(String word) {
        return word.substring(0, Math.min(STEM, word.length())).toLowerCase(Locale.ROOT);
    }
}
