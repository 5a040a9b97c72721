package queens.workbench.grade.roster;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queens.support.Lists;
import queens.support.Message;
import queens.workbench.grade.roster.Match.Certainty;

/** Whom a file's name points to. The first rule that applies decides. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
enum NameRule {
    /** {@code 260101_Bob}, where 260101 is Amy's id: the id counts, with a note. */
    LONG_ID_WITH_ANOTHERS_NAME(
            clues -> !clues.byLongId().isEmpty()
                    && !clues.names().isEmpty()
                    && Collections.disjoint(clues.byLongId(), clues.byName()),
            clues -> new Match(
                    clues.byLongId(),
                    Certainty.LIKELY,
                    true,
                    Message.of("roster.by-id-despite-name", clues.firstNamed()),
                    clues.byName())),
    /** {@code 260101} */
    LONG_ID(clues -> !clues.byLongId().isEmpty(), clues -> new Match(clues.byLongId(), Certainty.SURE, true)),
    /** {@code 12} or {@code student12} */
    SEAT_NUMBER_AS_ID(
            clues -> clues.names().isEmpty() && clues.seatNumbers().anyMatch(Mention::standsAsId),
            clues -> new Match(clues.bySeatNumber(), Certainty.SURE, false)),
    /** {@code queens_12}: it counts, with a note. */
    SEAT_NUMBER_LATER_IN_NAME(
            clues -> clues.names().isEmpty() && !clues.bySeatNumber().isEmpty(),
            clues -> new Match(
                    clues.bySeatNumber(),
                    Certainty.LIKELY,
                    false,
                    Message.of("roster.by-seat-number", clues.firstSeatNumber()),
                    List.of())),
    /** {@code main} is no one's, and {@code hw12} only perhaps student 12's. */
    NO_ID_AND_NO_NAME(clues -> clues.names().isEmpty(), clues -> new Match(clues.byAnyId(), Certainty.UNSURE, false)),
    /** {@code 12_Amy}, where Amy is student 12. */
    SEAT_NUMBER_WITH_ITS_NAME(
            clues -> !clues.bySeatNumberAndName().isEmpty(),
            clues -> new Match(clues.bySeatNumberAndName(), Certainty.SURE, true)),
    /** {@code Amy_Bob}, or Bob's name with Amy's seat number: ambiguous. */
    SEVERAL_STUDENTS(
            clues -> !clues.bySeatNumber().isEmpty() || clues.byName().size() > 1,
            clues -> new Match(Lists.concat(clues.bySeatNumber(), clues.byName()), Certainty.SURE, true)),
    /** {@code 李娜娜}, where the roster has 李娜: it may be a stranger. */
    PART_OF_A_LONGER_NAME(
            clues -> clues.names().stream().allMatch(Mention::mayBePartOfLongerName),
            clues -> new Match(clues.byName(), Certainty.UNSURE, true)),
    /** {@code 260199_Amy}, where 260199 is no one's id: the name counts, with a note. */
    NAME_WITH_A_STRANGE_ID(
            clues -> clues.strangeId().isPresent(),
            clues -> new Match(
                    clues.byName(),
                    Certainty.LIKELY,
                    true,
                    Message.of("roster.by-name-despite-id", clues.strangeId().orElseThrow(), clues.firstNamed()),
                    List.of())),
    /** {@code Amy} */
    NAME(clues -> true, clues -> new Match(clues.byName(), Certainty.SURE, true));

    private final Predicate<NameClues> applies;
    private final Function<NameClues, Match> match;

    NameRule(Predicate<NameClues> applies, Function<NameClues, Match> match) {
        this.applies = applies;
        this.match = match;
    }

    static NameRule firstFor(NameClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.applies.test(clues))
                .findFirst()
                .orElseThrow();
    }

    Match match(NameClues clues) {
        return match.apply(clues);
    }
}
