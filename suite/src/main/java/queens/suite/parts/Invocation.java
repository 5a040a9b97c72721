package queens.suite.parts;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Lists;

/** A program's path, and the arguments that follow it, as in {@code gen.py --path}. */
public record Invocation(String path, List<String> arguments) {
    private static final String BETWEEN = " | ";

    /** A path may have spaces, so it is the longest start of the text that exists; if none does, all of it. */
    public static Invocation parse(String text, Predicate<String> exists) {
        for (int end = text.length(); end > 0; end = text.lastIndexOf(' ', end - 1)) {
            if (exists.test(text.substring(0, end))) {
                return new Invocation(
                        text.substring(0, end),
                        Stream.of(text.substring(end).split("\\s+"))
                                .filter(word -> !word.isEmpty())
                                .toList());
            }
        }
        return new Invocation(text, List.of());
    }

    /** Reads what {@link #text} wrote. */
    public static List<Invocation> parseAll(String text, Predicate<String> exists) {
        return Stream.of(text.split(Pattern.quote(BETWEEN)))
                .map(one -> parse(one.strip(), exists))
                .toList();
    }

    public static String text(List<Invocation> all) {
        return all.stream().map(Invocation::toString).collect(Collectors.joining(BETWEEN));
    }

    public SetterProgram of(SetterProgram program) {
        return new SetterProgram(program.name(), program.files(), arguments);
    }

    @Override
    public String toString() {
        return String.join(" ", Lists.concat(List.of(path), arguments));
    }
}
