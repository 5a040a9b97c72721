package queens.checker;

import java.util.List;
import java.util.stream.Stream;

/**
 * The sources that make one program.
 *
 * @param entry the file where it starts
 * @param used the files that it names, directly or through others
 * @param loose the other sources that have no entry point, which may be parts to link or may be leftovers
 */
record SourceSet(Source entry, List<Source> used, List<Source> loose, List<Source> headers) {
    Language language() {
        return entry.language();
    }

    /** The ways to build it, in the order to try them: whole, without loose copies, and without any loose file. */
    List<SourceSet> variants() {
        return Stream.of(
                        loose,
                        loose.stream().filter(source -> !source.isSpare()).toList(),
                        List.<Source>of())
                .distinct()
                .map(kept -> new SourceSet(entry, used, kept, headers))
                .toList();
    }

    List<Source> all() {
        return Stream.of(List.of(entry), used, loose, headers)
                .flatMap(List::stream)
                .toList();
    }
}
