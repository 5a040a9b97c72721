package queens.checker.project;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.checker.Language;
import queens.support.files.Names;

/** The names by which one source refers to others, gathered in one pass however many others there are. */
final class Mentions {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}++");

    private final Language language;
    private final String code;
    private final Set<String> files = new HashSet<>();
    private final Set<String> stems = new HashSet<>();
    private @Nullable Set<String> allWords;

    Mentions(Source source) {
        language = source.language();
        code = source.code();
        language.pattern("mentions").ifPresent(this::gather);
    }

    /** Whether it refers to the file with this name, which it may know by the stem alone. */
    boolean includes(String fileName, String stem) {
        String template = language.text("uses");
        if (template.isEmpty()) {
            return files.contains(fileName) || stems.contains(stem);
        }
        return code.contains(stem)
                && BoundedText.matcher(
                                Pattern.compile(template.replace("{file}", Pattern.quote(fileName))
                                        .replace("{stem}", Pattern.quote(stem))),
                                code)
                        .find();
    }

    /** Whether each word of a name stands somewhere in it. */
    boolean hasWordsOf(String name) {
        if (allWords == null) {
            allWords = words(code).collect(Collectors.toSet());
        }
        return words(name).findAny().isPresent() && words(name).allMatch(allWords::contains);
    }

    private void gather(Pattern pattern) {
        Set<String> own = new HashSet<>();
        Map<String, Consumer<String>> groups = new HashMap<>(Map.of(
                "file", path -> files.add(Names.fileName(path)),
                "stem", path -> stems.add(Names.fileName(path)),
                "words", text -> words(text).forEach(stems::add),
                "own", own::add));
        groups.keySet().removeIf(group -> !pattern.pattern().contains("(?<" + group + ">"));
        for (Matcher found = BoundedText.matcher(pattern, code); found.find(); ) {
            for (Map.Entry<String, Consumer<String>> group : groups.entrySet()) {
                Optional.ofNullable(found.group(group.getKey())).ifPresent(group.getValue());
            }
        }
        stems.removeAll(own);
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }
}
