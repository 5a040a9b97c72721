package queens.suite.format;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import queens.support.files.Names;

/** The ICPC's patterns for paths: {@code *} stays within a name, and braces hold alternatives. */
public final class Glob {
    private final String pattern;

    public Glob(String pattern) {
        this.pattern = pattern.replaceFirst("/$", "");
    }

    /** The keys of a {@code submissions.yaml} that are about this example. */
    public static List<String> keysAbout(String example, Settings file) {
        return file.keys().stream()
                .filter(key -> !new Glob(key).matchesOn(example).isEmpty())
                .toList();
    }

    /** The path, and each folder above it, that the pattern matches. */
    public List<String> matchesOn(String path) {
        List<String> parts = Names.parts(path);
        return IntStream.rangeClosed(1, parts.size())
                .mapToObj(count -> String.join("/", parts.subList(0, count)))
                .filter(start ->
                        ends(pattern, start, BitSet.valueOf(new long[] {1})).get(start.length()))
                .toList();
    }

    /** Where in the text a match can end that starts at one of these places. Nothing is tried twice, so no pattern is slow. */
    private static BitSet ends(String pattern, String text, BitSet starts) {
        Deque<BitSet> groupStarts = new ArrayDeque<>();
        Deque<BitSet> groupEnds = new ArrayDeque<>();
        BitSet places = starts;
        for (int i = 0; i < pattern.length(); i++) {
            char symbol = pattern.charAt(i);
            if (symbol == '{') {
                groupStarts.push(places);
                groupEnds.push(new BitSet());
            } else if (symbol == ',' && !groupStarts.isEmpty()) {
                groupEnds.element().or(places);
                places = groupStarts.element();
            } else if (symbol == '}' && !groupStarts.isEmpty()) {
                groupStarts.pop();
                groupEnds.element().or(places);
                places = groupEnds.pop();
            } else {
                places = after(symbol, text, places);
            }
        }
        return groupStarts.isEmpty() ? places : new BitSet();
    }

    private static BitSet after(char symbol, String text, BitSet places) {
        BitSet next = symbol == '*' ? (BitSet) places.clone() : new BitSet();
        for (int at = 0; at < text.length(); at++) {
            if (symbol == '*' ? next.get(at) && text.charAt(at) != '/' : places.get(at) && text.charAt(at) == symbol) {
                next.set(at + 1);
            }
        }
        return next;
    }
}
