package queens.workbench.grade.handin;

import java.util.stream.Stream;
import queens.workbench.grade.roster.Match.Certainty;

/**
 * Whether a folder or zip wraps several hand-ins, or is one. The first rule that applies decides. The first three go
 * by the name alone, so that a student's zip is not opened for nothing and cannot supply someone else's hand-in.
 */
enum WrapperRule {
    /** A platform's name stands for one student's attempt. */
    NAMED_BY_A_PLATFORM(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return clues.child.origin().isPresent();
        }
    },
    /** With no roster, a class's folder cannot be told from a student's. */
    AMONG_OTHERS_WITHOUT_ROSTER(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return !clues.alone && !clues.matcher.hasRoster();
        }
    },
    /** {@code Amy/} beside {@code Bob.c}, whatever it holds. */
    A_STUDENTS_AMONG_OTHERS(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return !clues.alone && clues.ownName().isFirmlySettled();
        }
    },
    /** A plain file, or a zip that cannot be opened. */
    NOTHING_INSIDE(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return clues.contents().isEmpty();
        }
    },
    /** {@code class1/} with {@code Amy.c} and {@code Bob.c}. */
    FILES_NAME_SEVERAL_STUDENTS(true) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return clues.matcher.namedIn(clues.innerPaths()).size() > 1;
        }
    },
    /** Any other folder or zip that has neighbours. */
    AMONG_OTHERS(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return !clues.alone;
        }
    },
    /** A lone {@code Amy/}: only she handed in. */
    NAMED_FOR_A_STUDENT(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return !clues.ownName().students().isEmpty() && clues.ownName().certainty() != Certainty.UNSURE;
        }
    },
    /** A lone folder of a platform's files. */
    HOLDS_A_PLATFORMS_FILES(true) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return clues.children().stream().anyMatch(inner -> inner.origin().isPresent());
        }
    },
    /** Seat numbers count only in a lone folder, since a student's own files may be 1.cpp and 2.cpp. */
    SEVERAL_SEAT_NUMBERS(true) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return clues.children().stream()
                            .map(inner -> clues.matcher.match(inner.owner()).students())
                            .filter(found -> found.size() == 1)
                            .distinct()
                            .count()
                    > 1;
        }
    },
    /** It has no {@code src/}, no {@code main.*} and no IDE's file. */
    NOT_A_PROJECT(true) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return !clues.hasProjectFile();
        }
    },
    /** One of the class may have called their file {@code main.c}. */
    MANY_PROGRAMS(true) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return clues.programs() > 2
                    && clues.children().stream().noneMatch(inner -> inner.name().equals("src/"));
        }
    },
    /** What is left is one student's project. */
    PROJECT(false) {
        @Override
        boolean appliesTo(WrapperClues clues) {
            return true;
        }
    };

    final boolean wraps;

    WrapperRule(boolean wraps) {
        this.wraps = wraps;
    }

    static WrapperRule firstFor(WrapperClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.appliesTo(clues))
                .findFirst()
                .orElseThrow();
    }

    abstract boolean appliesTo(WrapperClues clues);
}
