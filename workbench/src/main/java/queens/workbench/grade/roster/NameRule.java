package queens.workbench.grade.roster;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import queens.support.Message;
import queens.workbench.grade.roster.Match.Certainty;

/** Whom a file's name points to. The first rule that applies decides. */
enum NameRule {
    /** {@code 260101_Bob}, where 260101 is Amy's id: the id counts, with a note. */
    LONG_ID_WITH_ANOTHERS_NAME {
        @Override
        boolean appliesTo(NameClues clues) {
            return !clues.byLongId().isEmpty()
                    && !clues.names().isEmpty()
                    && Collections.disjoint(clues.byLongId(), clues.byName());
        }

        @Override
        Match match(NameClues clues) {
            return new Match(
                    clues.byLongId(),
                    Certainty.LIKELY,
                    true,
                    Message.of("roster.by-id-despite-name", clues.firstNamed()),
                    clues.byName());
        }
    },
    /** {@code 260101} */
    LONG_ID {
        @Override
        boolean appliesTo(NameClues clues) {
            return !clues.byLongId().isEmpty();
        }

        @Override
        Match match(NameClues clues) {
            return new Match(clues.byLongId(), Certainty.SURE, true);
        }
    },
    /** {@code 12} or {@code student12} */
    SEAT_NUMBER_AS_ID {
        @Override
        boolean appliesTo(NameClues clues) {
            return clues.names().isEmpty() && clues.seatNumbers().anyMatch(Mention::standsAsId);
        }

        @Override
        Match match(NameClues clues) {
            return new Match(clues.bySeatNumber(), Certainty.SURE, false);
        }
    },
    /** {@code queens_12}: it counts, with a note. */
    SEAT_NUMBER_LATER_IN_NAME {
        @Override
        boolean appliesTo(NameClues clues) {
            return clues.names().isEmpty() && !clues.bySeatNumber().isEmpty();
        }

        @Override
        Match match(NameClues clues) {
            return new Match(
                    clues.bySeatNumber(),
                    Certainty.LIKELY,
                    false,
                    Message.of("roster.by-seat-number", clues.firstSeatNumber()),
                    List.of());
        }
    },
    /** {@code main} is no one's, and {@code hw12} only perhaps student 12's. */
    NO_ID_AND_NO_NAME {
        @Override
        boolean appliesTo(NameClues clues) {
            return clues.names().isEmpty();
        }

        @Override
        Match match(NameClues clues) {
            return new Match(clues.byAnyId(), Certainty.UNSURE, false);
        }
    },
    /** {@code 12_Amy}, where Amy is student 12. */
    SEAT_NUMBER_WITH_ITS_NAME {
        @Override
        boolean appliesTo(NameClues clues) {
            return !clues.bySeatNumberAndName().isEmpty();
        }

        @Override
        Match match(NameClues clues) {
            return new Match(clues.bySeatNumberAndName(), Certainty.SURE, true);
        }
    },
    /** {@code Amy_Bob}, or Bob's name with Amy's seat number: ambiguous. */
    SEVERAL_STUDENTS {
        @Override
        boolean appliesTo(NameClues clues) {
            return !clues.bySeatNumber().isEmpty() || clues.byName().size() > 1;
        }

        @Override
        Match match(NameClues clues) {
            return new Match(
                    Stream.concat(clues.bySeatNumber().stream(), clues.byName().stream())
                            .toList(),
                    Certainty.SURE,
                    true);
        }
    },
    /** {@code 李娜娜}, where the roster has 李娜: it may be a stranger. */
    PART_OF_A_LONGER_NAME {
        @Override
        boolean appliesTo(NameClues clues) {
            return clues.names().stream().allMatch(Mention::mayBePartOfLongerName);
        }

        @Override
        Match match(NameClues clues) {
            return new Match(clues.byName(), Certainty.UNSURE, true);
        }
    },
    /** {@code 260199_Amy}, where 260199 is no one's id: the name counts, with a note. */
    NAME_WITH_A_STRANGE_ID {
        @Override
        boolean appliesTo(NameClues clues) {
            return clues.strangeId().isPresent();
        }

        @Override
        Match match(NameClues clues) {
            return new Match(
                    clues.byName(),
                    Certainty.LIKELY,
                    true,
                    Message.of("roster.by-name-despite-id", clues.strangeId().orElseThrow(), clues.firstNamed()),
                    List.of());
        }
    },
    /** {@code Amy} */
    NAME {
        @Override
        boolean appliesTo(NameClues clues) {
            return true;
        }

        @Override
        Match match(NameClues clues) {
            return new Match(clues.byName(), Certainty.SURE, true);
        }
    };

    static NameRule firstFor(NameClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.appliesTo(clues))
                .findFirst()
                .orElseThrow();
    }

    abstract boolean appliesTo(NameClues clues);

    abstract Match match(NameClues clues);
}
