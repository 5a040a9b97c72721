package queens.workbench.grade.handin;

import java.util.stream.Stream;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;

/** Whose a hand-in is: by its account, else by its own name, else by the names of its files. The first rule that applies decides. */
enum OwnerRule {
    /** The roster lists its account, which tells namesakes apart. */
    ACCOUNT {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return !clues.account.isEmpty();
        }

        @Override
        Match match(OwnerClues clues) {
            return new Match(clues.account, Certainty.SURE, true);
        }
    },
    /** The roster's Amy has another account, so this may be a namesake's. */
    ANOTHER_ACCOUNT {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.isFromAnotherAccount();
        }

        @Override
        Match match(OwnerClues clues) {
            return new Match(clues.own.students(), Certainty.UNSURE, true);
        }
    },
    /** {@code Amy/main.c} */
    OWN_NAME {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.own.isSettled() && clues.others().isEmpty();
        }

        @Override
        Match match(OwnerClues clues) {
            return clues.own;
        }
    },
    /** {@code Amy/} with files named for Bob and Cat, or {@code 2/Bob.c}: ambiguous, unless a platform named it. */
    OWN_NAME_IN_DOUBT {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.own.isSettled()
                    && clues.handIn.origin().isEmpty()
                    && (clues.others().size() > 1 || !clues.own.firm());
        }

        @Override
        Match match(OwnerClues clues) {
            return clues.ownNotingOthers(Certainty.UNSURE);
        }
    },
    /** {@code Amy/Bob.c}: Amy's, with a note on both rows. */
    OWN_NAME_DESPITE_FILES {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.own.isSettled();
        }

        @Override
        Match match(OwnerClues clues) {
            return clues.ownNotingOthers(clues.own.certainty());
        }
    },
    /** {@code homework/main.c}: its files add nothing. */
    FILES_NAME_NO_ONE {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.inside.isEmpty();
        }

        @Override
        Match match(OwnerClues clues) {
            return clues.own;
        }
    },
    /** {@code Amy_Bob/Cat.c}: it stays ambiguous between Amy and Bob. */
    FILES_CONTRADICT_OWN_NAME {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.own.firm()
                    && clues.own.certainty() != Certainty.UNSURE
                    && !clues.others().isEmpty();
        }

        @Override
        Match match(OwnerClues clues) {
            return clues.own;
        }
    },
    /** {@code late/} with {@code Amy.c} and another source, which may be someone else's: ambiguous. */
    FILES_MAY_BE_SEVERAL_PEOPLES {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return clues.inside.size() > 1 || clues.hasNamedAndUnnamedSources();
        }

        @Override
        Match match(OwnerClues clues) {
            return new Match(clues.inside, Certainty.UNSURE, true);
        }
    },
    /** {@code homework/Amy.c} */
    FILES_NAME_ONE_STUDENT {
        @Override
        boolean appliesTo(OwnerClues clues) {
            return true;
        }

        @Override
        Match match(OwnerClues clues) {
            return clues.surestInside();
        }
    };

    static OwnerRule firstFor(OwnerClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.appliesTo(clues))
                .findFirst()
                .orElseThrow();
    }

    abstract boolean appliesTo(OwnerClues clues);

    abstract Match match(OwnerClues clues);
}
