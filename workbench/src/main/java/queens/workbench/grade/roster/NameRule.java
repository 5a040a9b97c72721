package queens.workbench.grade.roster;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queens.support.Lists;
import queens.workbench.grade.roster.Match.Certainty;

/** Whom a file's name points to. The first rule that applies decides. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
enum NameRule {
    /** {@code 260101_Bob}, where 260101 is Amy's id. */
    ID_WITH_ANOTHERS_NAME(
            clues -> !clues.namesEachId() && !clues.byOtherName().isEmpty(),
            clues -> new Match(clues.everyone(), Certainty.UNSURE, true)),

    /** {@code 260101}, or {@code 12_Amy} where Amy is student 12. */
    ID(
            clues -> clues.byId().size() == 1 && clues.byOtherName().isEmpty(),
            clues -> new Match(clues.byId(), Certainty.SURE, true)),

    /** Bob's name with Amy's seat number, or {@code 1_2}. */
    SEAT_NUMBER_WITH_ANOTHER(
            clues -> clues.byId().isEmpty()
                    && !clues.bySeatNumber().isEmpty()
                    && clues.bySeatNumber().size() + clues.names().size() > 1,
            clues -> new Match(
                    Lists.concat(clues.bySeatNumber(), clues.byName()),
                    Certainty.UNSURE,
                    !clues.names().isEmpty())),

    /** {@code 260101_260102} or {@code Amy_Bob} */
    PARTNERS(
            clues -> clues.everyone().size() > 1 && clues.areAllDistinct(),
            clues -> new Match(clues.everyone(), Certainty.SURE, true)),

    /** A name that two students have, or {@code 260101_P260102}. */
    ONE_OF_SEVERAL(clues -> clues.everyone().size() > 1, clues -> new Match(clues.everyone(), Certainty.UNSURE, true)),

    /** {@code 12} or {@code student12} */
    SEAT_NUMBER_AS_ID(
            clues -> clues.seatNumbers().anyMatch(Mention::standsAsId),
            clues -> new Match(clues.bySeatNumber(), Certainty.SURE, false)),

    /** {@code queens_12} may as well be a twelfth version. */
    SEAT_NUMBER_LATER_IN_NAME(
            clues -> !clues.bySeatNumber().isEmpty(),
            clues -> new Match(clues.bySeatNumber(), Certainty.IF_USUAL, false)),

    /** {@code main} is no one's, and {@code hw12} only perhaps student 12's. */
    NO_ID_AND_NO_NAME(clues -> clues.names().isEmpty(), clues -> new Match(clues.byAnyId(), Certainty.UNSURE, false)),

    /** {@code 李娜娜}, where the roster has 李娜: it may be a stranger. */
    PART_OF_A_LONGER_NAME(
            clues -> clues.names().stream().allMatch(Mention::mayBePartOfLongerName),
            clues -> new Match(clues.byName(), Certainty.UNSURE, true)),

    /** {@code 260199_Amy}, where 260199 is no one's id: a namesake's, unless the class adds a date or another number. */
    NAME_WITH_A_STRANGE_ID(NameClues::hasStrangeId, clues -> new Match(clues.byName(), Certainty.IF_USUAL, true)),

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
