package queens.checker.project;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import queens.support.files.FileAges;
import queens.support.files.Names;

/** Which of two files is likelier to be the program that the student means. The first rule that tells them apart decides. */
enum StartRule {
    /** A file that another program imports is probably a part of that program. */
    NOT_IMPORTED,
    /** {@code a.c} comes before {@code a - Copy.c} and {@code old/a.c}. */
    NOT_A_COPY,
    /** The file that was saved last comes first, where the times really differ. */
    NEWER,
    /** A name with a preferred word, such as {@code main}, comes first. */
    PREFERRED_WORD,
    /** {@code v10.c} comes before {@code v2.c}, and {@code Main(1).java} before {@code Main.java}. */
    LATER_NAME;

    static Comparator<Source> likeliestFirst(List<Source> all, Set<Source> imported, List<String> preferredWords) {
        return Stream.of(values())
                .map(rule -> rule.order(all, imported, preferredWords))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
    }

    private Comparator<Source> order(List<Source> all, Set<Source> imported, List<String> preferredWords) {
        return switch (this) {
            case NOT_IMPORTED -> Comparator.comparing(imported::contains);
            case NOT_A_COPY -> Comparator.comparingLong(Source::copyMarks);
            case NEWER -> Comparator.comparingInt(ages(all));
            case PREFERRED_WORD -> Comparator.comparingInt(source -> rank(source.name(), preferredWords));
            case LATER_NAME -> Comparator.comparing(StartRule::orderKey, Names.NATURAL_ORDER.reversed());
        };
    }

    static ToIntFunction<Source> ages(List<Source> all) {
        List<Instant> times = all.stream()
                .flatMap(source -> source.file().modified().stream())
                .toList();
        ToIntFunction<Instant> ages = FileAges.among(times);
        return source -> times.size() < all.size()
                ? 0
                : ages.applyAsInt(source.file().modified().orElseThrow());
    }

    /** A word in the file's own name counts for more than the same word in a folder's. */
    private static int rank(String name, List<String> preferredWords) {
        String path = name.toLowerCase(Locale.ROOT);
        for (int i = 0; i < preferredWords.size(); i++) {
            if (path.contains(preferredWords.get(i))) {
                return 2 * i + (Names.fileName(path).contains(preferredWords.get(i)) ? 0 : 1);
            }
        }
        return 2 * preferredWords.size();
    }

    /** A path that sorts part by part, so that all of a(1).zip comes after all of a.zip. */
    private static String orderKey(Source source) {
        return Names.withoutExtension(source.name()).replaceAll("(?i)(\\.(zip|7z|rar|tgz|tar(\\.[gx]z)?))?/", "\0");
    }
}
