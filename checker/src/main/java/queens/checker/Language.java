package queens.checker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.Limits;

/** How one language is recognised, built and run. It is all data: see {@code languages.properties}. */
public final class Language {
    /** Stands in for a program that is ready to run. */
    static final Language EXECUTABLE = new Language("executable", Map.of("name", "executable"));

    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z_]+)}");
    private static final int MAX_NESTING = 8;

    private final String id;
    private final Map<String, String> values;

    Language(String id, Map<String, String> values) {
        this.id = id;
        this.values = new TreeMap<>(values);
    }

    /** The prefix of its keys, such as {@code cpp}; reports give it in their language column. */
    public String id() {
        return id;
    }

    public String name() {
        return values.getOrDefault("name", id);
    }

    /** The CPU time that its programs get. */
    public Duration timeLimit(Limits limits) {
        return Duration.ofMillis(Math.max(
                1, Math.round(limits.time().toMillis() * Double.parseDouble(values.getOrDefault("time_factor", "1")))));
    }

    /** What its runtime may use on top of the memory limit. */
    public int extraMemoryMib() {
        return Integer.parseInt(values.getOrDefault("extra_memory_mib", "0"));
    }

    @Override
    public String toString() {
        return id;
    }

    String text(String key) {
        return values.getOrDefault(key, "");
    }

    boolean has(String switchKey) {
        return text(switchKey).equals("true");
    }

    /** Everything that is set, for cache keys. */
    String definition() {
        return values.toString();
    }

    /** A value split at white space; double quotes keep a word together. */
    List<String> words(String key) {
        return WORD.matcher(text(key))
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .toList();
    }

    Optional<Pattern> pattern(String key) {
        return text(key).isEmpty() ? Optional.empty() : Optional.of(Pattern.compile(text(key)));
    }

    /** The variables that its commands get. */
    Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        for (String word : words("environment")) {
            int equals = word.indexOf('=');
            if (equals < 1) {
                throw new IllegalArgumentException(id + ".environment must be a list such as NAME=value OTHER=1");
            }
            variables.put(word.substring(0, equals), word.substring(equals + 1));
        }
        return variables;
    }

    /** The standards to try, the usual one first; a single empty one if the language has none. */
    List<String> standards() {
        return words("standards").isEmpty() || !text("compile").contains("{standard}")
                ? List.of("")
                : words("standards");
    }

    /**
     * A command with its placeholders filled from {@code given}, else from this language's other keys. Given values
     * are never split or expanded again, so no file name can become two arguments.
     */
    List<String> command(String key, Map<String, List<String>> given) {
        return expand(key, given, 0);
    }

    private List<String> expand(String key, Map<String, List<String>> given, int depth) {
        if (depth > MAX_NESTING) {
            throw new IllegalArgumentException(id + "." + key + " refers to itself");
        }
        Function<String, List<String>> lookUp = name -> {
            if (!given.containsKey(name) && !values.containsKey(name)) {
                throw new IllegalArgumentException(id + "." + key + " has the unknown placeholder {" + name + "}");
            }
            return given.containsKey(name) ? given.get(name) : expand(name, given, depth + 1);
        };
        List<String> command = new ArrayList<>();
        for (String word : words(key)) {
            Matcher placeholder = PLACEHOLDER.matcher(word);
            if (placeholder.matches()) {
                command.addAll(lookUp.apply(placeholder.group(1)));
            } else {
                command.add(placeholder.replaceAll(
                        part -> Matcher.quoteReplacement(String.join(" ", lookUp.apply(part.group(1))))));
            }
        }
        return command;
    }
}
