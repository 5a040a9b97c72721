package queens.workbench.lenient;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.support.files.Names;

/** Spells an include as the file is really named. Windows ignores letter case, and takes a backslash for a slash. */
final class IncludePaths {
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^([ \\t]*+#[ \\t]*+include[ \\t]*+([<\"]))([^>\"\\n]{1,260}+)(?=[>\"])");
    private static final Pattern LEADING_DOTS = Pattern.compile("^(?:\\.\\.?/)*+");
    private static final Pattern SYSTEM_HEADER = Pattern.compile("(?i)(?:bits/|sys/)?[\\w+]++(?:\\.h)?");

    private final Map<String, List<String>> byLowerCaseName;

    IncludePaths(List<String> files) {
        byLowerCaseName = files.stream().collect(Collectors.groupingBy(file -> lower(Names.fileName(file))));
    }

    /** {@code changed} gets each path that was spelled otherwise. Those that {@code keep} accepts stay, unless they are the student's own. */
    String mend(String file, String source, Predicate<String> keep, Consumer<String> changed) {
        return INCLUDE.matcher(source).replaceAll(include -> {
            String written = include.group(3);
            String path = written.replaceAll("[\\\\/]++", "/");
            // <string.h> is the system's, even beside a String.h of the student's.
            boolean mayBeOwn = include.group(2).equals("\"") || !lower(path).equals(written);
            String real = (mayBeOwn ? own(file, path) : Optional.<String>empty())
                    .orElse(
                            SYSTEM_HEADER.matcher(path).matches() && !keep.test(include.group() + '"')
                                    ? lower(path)
                                    : path);
            if (!real.equals(written)) {
                changed.accept(written);
            }
            return Matcher.quoteReplacement(include.group(1) + real);
        });
    }

    /** The one beside the including file comes first. Elsewhere, two spellings leave open which is meant. */
    private Optional<String> own(String file, String path) {
        String tail = LEADING_DOTS.matcher(path).replaceFirst("");
        List<String> fitting = byLowerCaseName.getOrDefault(lower(Names.fileName(path)), List.of()).stream()
                .filter(other -> lower("/" + other).endsWith(lower("/" + tail)) && other.length() >= tail.length())
                .toList();
        List<String> beside = fitting.stream()
                .filter(other -> other.equalsIgnoreCase(Names.folder(file) + tail))
                .toList();
        List<String> spellings = (beside.isEmpty() ? fitting : beside)
                .stream()
                        .map(other -> path.substring(0, path.length() - tail.length())
                                + other.substring(other.length() - tail.length()))
                        .distinct()
                        .toList();
        return spellings.isEmpty() ? Optional.empty() : Optional.of(spellings.size() == 1 ? spellings.get(0) : path);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
