package queens.workbench.grade.handin;

import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Whether a folder or zip wraps several hand-ins, or is one. The first rule that applies decides. The first three go
 * by the name alone, so that a student's zip is not opened for nothing and cannot supply someone else's hand-in.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
enum WrapperRule {
    /** A platform's name stands for one student's attempt. */
    NAMED_BY_A_PLATFORM(false, clues -> clues.child.origin().isPresent()),
    /** With no roster, a class's folder cannot be told from a student's. */
    AMONG_OTHERS_WITHOUT_ROSTER(false, clues -> !clues.alone && !clues.matcher.hasRoster()),
    /** {@code Amy/} beside {@code Bob.c}, whatever it holds. */
    A_STUDENTS_AMONG_OTHERS(false, clues -> !clues.alone && clues.ownName().isFirmlySettled()),
    /** A plain file, or a zip that cannot be opened. */
    NOTHING_INSIDE(false, clues -> clues.contents().isEmpty()),
    /** {@code class1/} with {@code Amy.c} and {@code Bob.c}. */
    FILES_NAME_SEVERAL_STUDENTS(
            true, clues -> clues.matcher.namedIn(clues.innerPaths()).size() > 1),
    /** Any other folder or zip that has neighbours. */
    AMONG_OTHERS(false, clues -> !clues.alone),
    /** A lone {@code Amy/}: only she handed in. */
    NAMED_FOR_A_STUDENT(
            false,
            clues -> !clues.ownName().students().isEmpty() && clues.ownName().isSettled()),
    /** A lone folder of a platform's files. */
    HOLDS_A_PLATFORMS_FILES(
            true,
            clues -> clues.children().stream().anyMatch(inner -> inner.origin().isPresent())),
    /** Seat numbers count only in a lone folder, since a student's own files may be 1.cpp and 2.cpp. */
    SEVERAL_SEAT_NUMBERS(
            true,
            clues -> clues.children().stream()
                            .map(inner -> clues.matcher.match(inner.owner()).students())
                            .filter(found -> found.size() == 1)
                            .distinct()
                            .count()
                    > 1),
    /** It has no {@code src/}, no {@code main.*} and no IDE's file. */
    NOT_A_PROJECT(true, clues -> !clues.hasProjectFile()),
    /** One of the class may have called their file {@code main.c}. */
    MANY_PROGRAMS(
            true,
            clues -> clues.programs() > 2
                    && clues.children().stream().noneMatch(inner -> inner.name().equals("src/"))),
    /** What is left is one student's project. */
    PROJECT(false, clues -> true);

    final boolean wraps;
    private final Predicate<WrapperClues> applies;

    WrapperRule(boolean wraps, Predicate<WrapperClues> applies) {
        this.wraps = wraps;
        this.applies = applies;
    }

    static WrapperRule firstFor(WrapperClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.applies.test(clues))
                .findFirst()
                .orElseThrow();
    }
}
