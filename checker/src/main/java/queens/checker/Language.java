package queens.checker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;

/** How one language is recognised, built and run: its keys in {@code languages.properties}. */
public final class Language {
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
        double factor = rate(limits.timeRates()).orElse(Double.parseDouble(values.getOrDefault("time_factor", "1")));
        return Duration.ofMillis(Math.max(1, Math.round(limits.time().toMillis() * factor)));
    }

    /** What a program may use, without what its runtime may use on top. */
    public int ownMemoryMib(Limits limits) {
        return (int) Math.ceil(limits.memoryMib() * rate(limits.memoryRates()).orElse(1.0));
    }

    public int memoryLimitMib(Limits limits) {
        return ownMemoryMib(limits) + extraMemoryMib();
    }

    private Optional<Double> rate(Map<String, Double> byExtension) {
        return words("extensions").stream()
                .filter(byExtension::containsKey)
                .findFirst()
                .map(byExtension::get);
    }

    /** What its runtime may use on top of the memory limit. */
    public int extraMemoryMib() {
        return Integer.parseInt(values.getOrDefault("extra_memory_mib", "0"));
    }

    /** Whether it has flags for run-time checks. They may still need a library that is missing. */
    public boolean hasCheckFlags() {
        return !text("check_flags").isEmpty();
    }

    /** How to get its tool. A user's own text is shown as it was written. */
    public Message installHint() {
        if (values.containsKey("install")) {
            return Messages.text(text("install"));
        }
        return switch (id) {
            case "c" -> Message.of("languages.install-c");
            case "cpp" -> Message.of("languages.install-cpp");
            case "java" -> Message.of("languages.install-java");
            case "python" -> Message.of("languages.install-python");
            case "javascript" -> Message.of("languages.install-javascript");
            case "rust" -> Message.of("languages.install-rust");
            case "go" -> Message.of("languages.install-go");
            case "kotlin" -> Message.of("languages.install-kotlin");
            case "pascal" -> Message.of("languages.install-pascal");
            case "csharp" -> Message.of("languages.install-csharp");
            case "pypy" -> Message.of("languages.install-pypy");
            default -> Messages.NONE;
        };
    }

    @Override
    public String toString() {
        return id;
    }

    public String text(String key) {
        return values.getOrDefault(key, "");
    }

    public boolean has(String switchKey) {
        return text(switchKey).equals("true");
    }

    /** Everything that is set, for cache keys. */
    public String definition() {
        return values.toString();
    }

    /** A value split at white space; double quotes keep a word together. */
    public List<String> words(String key) {
        return WORD.matcher(text(key))
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                .toList();
    }

    /** In lower case. */
    public List<String> extensions() {
        return words("extensions").stream()
                .map(extension -> extension.toLowerCase(Locale.ROOT))
                .toList();
    }

    public Optional<Pattern> pattern(String key) {
        return text(key).isEmpty() ? Optional.empty() : Optional.of(Pattern.compile(text(key)));
    }

    /** The variables that its commands get. */
    public Map<String, String> environment(Map<String, List<String>> given) {
        Map<String, String> variables = new HashMap<>();
        for (String word : command("environment", given)) {
            int equals = word.indexOf('=');
            if (equals < 1) {
                throw new InvalidValueException(Message.of("languages.bad-environment", id));
            }
            variables.put(word.substring(0, equals), word.substring(equals + 1));
        }
        return variables;
    }

    /** The standards to try, the usual one first; a single empty one if the language has none. */
    public List<String> standards() {
        return words("standards").isEmpty() || !text("compile").contains("{standard}")
                ? List.of("")
                : words("standards").stream()
                        .map(group -> group.split("\\|", -1)[0])
                        .toList();
    }

    /** A standard and those that stand in for it, as {@code gnu17|gnu11} says, with a compiler that is too old to know it. */
    public List<String> withStandIns(String standard) {
        return words("standards").stream()
                .map(group -> List.of(group.split("\\|", -1)))
                .filter(group -> group.get(0).equals(standard))
                .findFirst()
                .orElse(List.of(standard));
    }

    /**
     * A command with its placeholders filled from {@code given}, else from this language's other keys. Given values
     * are never split or expanded again, so no file name can become two arguments.
     */
    public List<String> command(String key, Map<String, List<String>> given) {
        return expand(key, given, 0);
    }

    private List<String> expand(String key, Map<String, List<String>> given, int depth) {
        if (depth > MAX_NESTING) {
            throw new InvalidValueException(Message.of("languages.circular", id, key));
        }
        Function<String, List<String>> lookUp = name -> {
            if (!given.containsKey(name) && !values.containsKey(name)) {
                throw new InvalidValueException(Message.of("languages.unknown-placeholder", id, key, "{" + name + "}"));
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
