package queens.workbench.grade.handin;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;

/** Whose a hand-in is: by its account, else by its own name, else by the names of its files. The first rule that applies decides. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
enum OwnerRule {
    /** The roster lists its account, which tells namesakes apart. */
    ACCOUNT(clues -> !clues.account.isEmpty(), clues -> new Match(clues.account, Certainty.SURE, true)),
    /** The roster's Amy has another account, so this may be a namesake's. */
    ANOTHER_ACCOUNT(
            clues -> clues.isFromAnotherAccount(), clues -> new Match(clues.own.students(), Certainty.UNSURE, true)),
    /** {@code Amy/main.c} */
    OWN_NAME(clues -> clues.own.isSettled() && clues.others().isEmpty(), clues -> clues.own),
    /** {@code Amy/} with files named for Bob and Cat, or {@code 2/Bob.c}: ambiguous, unless a platform named it. */
    OWN_NAME_IN_DOUBT(
            clues -> clues.own.isSettled()
                    && clues.handIn.origin().isEmpty()
                    && (clues.others().size() > 1 || !clues.own.firm()),
            clues -> clues.ownNotingOthers(Certainty.UNSURE)),
    /** {@code Amy/Bob.c}: Amy's, with a note on both rows. */
    OWN_NAME_DESPITE_FILES(clues -> clues.own.isSettled(), clues -> clues.ownNotingOthers(clues.own.certainty())),
    /** {@code homework/main.c}: its files add nothing. */
    FILES_NAME_NO_ONE(clues -> clues.inside.isEmpty(), clues -> clues.own),
    /** {@code Amy_Bob/Cat.c}: it stays ambiguous between Amy and Bob. */
    FILES_CONTRADICT_OWN_NAME(
            clues -> clues.own.firm()
                    && clues.own.certainty() != Certainty.UNSURE
                    && !clues.others().isEmpty(),
            clues -> clues.own),
    /** {@code late/} with {@code Amy.c} and another source, which may be someone else's: ambiguous. */
    FILES_MAY_BE_SEVERAL_PEOPLES(
            clues -> clues.inside.size() > 1 || clues.hasNamedAndUnnamedSources(),
            clues -> new Match(clues.inside, Certainty.UNSURE, true)),
    /** {@code homework/Amy.c} */
    FILES_NAME_ONE_STUDENT(clues -> true, clues -> clues.surestInside());

    private final Predicate<OwnerClues> applies;
    private final Function<OwnerClues, Match> match;

    OwnerRule(Predicate<OwnerClues> applies, Function<OwnerClues, Match> match) {
        this.applies = applies;
        this.match = match;
    }

    static OwnerRule firstFor(OwnerClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.applies.test(clues))
                .findFirst()
                .orElseThrow();
    }

    Match match(OwnerClues clues) {
        return match.apply(clues);
    }
}
