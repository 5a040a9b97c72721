package queens.checker.project;

import java.util.List;
import java.util.stream.Stream;
import queens.checker.Language;

/**
 * The sources that make one program.
 *
 * @param entry the file where it starts
 * @param used the files that it names, directly or through others
 * @param loose the other sources to build it with, which may be parts to link or may be leftovers
 * @param headers the nearest to the entry first
 * @param asSaved whether the compiler gets them in their own encoding, not in UTF-8
 */
public record SourceSet(Source entry, List<Source> used, List<Source> loose, List<Source> headers, boolean asSaved) {
    public static SourceSet of(Source entry) {
        return new SourceSet(entry, List.of(), List.of(), List.of(), false);
    }

    public Language language() {
        return entry.language();
    }

    public List<Source> all() {
        return Stream.of(List.of(entry), used, loose, headers)
                .flatMap(List::stream)
                .toList();
    }

    SourceSet withLoose(List<Source> kept) {
        return new SourceSet(entry, used, kept, headers, asSaved);
    }
}
