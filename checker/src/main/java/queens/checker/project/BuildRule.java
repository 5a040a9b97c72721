package queens.checker.project;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queens.support.files.Names;

/**
 * The ways to build a program, in the order in which they are tried. It always gets the files that it imports. The
 * rules differ in the loose files: those that have no {@code main}, and that it does not import.
 */
enum BuildRule {
    /** Each loose file goes with the nearest program, so that {@code v1/} and {@code v2/} are not mixed. */
    NEAREST_FILES,
    /** The same without files such as {@code n - Copy.c}, which define everything a second time. */
    WITHOUT_COPIES,
    /** Two programs may share a file that lies nearer to the other one. */
    ALL_LOOSE_FILES,
    /** The loose files may be notes or unfinished work. */
    NO_LOOSE_FILES,
    /** A Java class may be declared in the file of another program in the same folder. */
    WITH_NEIGHBOURS,
    /** In {@code char s[3] = "黑"} the string fits in GBK, but not in UTF-8. */
    IN_SAVED_ENCODING;

    /**
     * @param whole the program with all the loose files
     * @param rivals the other programs in its language
     */
    static List<SourceSet> applyAll(SourceSet whole, List<Source> rivals) throws IOException {
        Map<List<Object>, SourceSet> ways = new LinkedHashMap<>();
        for (BuildRule rule : values()) {
            SourceSet way = rule.apply(whole, rivals);
            ways.putIfAbsent(List.of(way.loose(), way.asSaved()), way);
        }
        return List.copyOf(ways.values());
    }

    /** A rule that has nothing to add gives the same way as an earlier one. */
    private SourceSet apply(SourceSet whole, List<Source> rivals) throws IOException {
        return switch (this) {
            case NEAREST_FILES -> whole.withLoose(nearest(whole, rivals));
            case WITHOUT_COPIES -> whole.withLoose(originals(whole, rivals));
            case ALL_LOOSE_FILES -> whole;
            case NO_LOOSE_FILES -> whole.withLoose(List.of());
            case WITH_NEIGHBOURS ->
                whole.withLoose(Stream.concat(originals(whole, rivals).stream(), neighbours(whole, rivals))
                        .toList());
            case IN_SAVED_ENCODING -> asSavedIfLonger(whole.withLoose(nearest(whole, rivals)));
        };
    }

    private static List<Source> nearest(SourceSet whole, List<Source> rivals) {
        return whole.loose().stream()
                .filter(part -> rivals.stream()
                        .noneMatch(rival -> rival.nearness(part) > whole.entry().nearness(part)))
                .toList();
    }

    private static List<Source> originals(SourceSet whole, List<Source> rivals) {
        return nearest(whole, rivals).stream()
                .filter(part -> part.copyMarks() <= whole.entry().copyMarks())
                .toList();
    }

    /** There are none in C, where two files with a {@code main} never link. */
    private static Stream<Source> neighbours(SourceSet whole, List<Source> rivals) {
        if (whole.language().pattern("entry").isEmpty() || whole.language().has("includes_text")) {
            return Stream.empty();
        }
        String folder = Names.folder(whole.entry().name());
        return rivals.stream()
                .filter(rival -> !whole.used().contains(rival)
                        && Names.folder(rival.name()).equals(folder));
    }

    private static SourceSet asSavedIfLonger(SourceSet way) throws IOException {
        for (Source source : way.all()) {
            if (way.language().has("includes_text") && source.growsInUtf8()) {
                return new SourceSet(way.entry(), way.used(), way.loose(), way.headers(), true);
            }
        }
        return way;
    }
}
