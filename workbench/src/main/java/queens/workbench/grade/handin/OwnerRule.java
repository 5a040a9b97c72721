package queens.workbench.grade.handin;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;

/** Whose a hand-in is: by its account, else by its own name, else by the names of its files. The first rule that applies decides. */
@SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
enum OwnerRule {
    /** The roster lists its account, which tells namesakes apart. */
    ACCOUNT(OwnerClues::isAccountConfirmed, clues -> clues.addingFiles(Claim.ownedBy(clues.account))),

    /** A repository that the roster lists for each member of a group. */
    GROUPS_ACCOUNT(OwnerClues::isAccountAGroups, clues -> Claim.shared(new Match(clues.account, Certainty.SURE, true))),

    /** {@code Red_13_assignsubmission_file}, or Canvas's {@code red_41_…} from a member. */
    PLATFORMS_GROUP(
            clues -> clues.isFromPlatform() && clues.group.firm(),
            clues -> clues.group.students().containsAll(clues.uploader())
                    ? Claim.shared(clues.group)
                    : Claim.shared(clues.group).perhapsAlso(clues.uploader()).inDoubt()),

    /** Amy's name with Bob's account, or an account that is listed for several. */
    ACCOUNT_IN_DOUBT(
            clues -> clues.account.size() > 1 || (!clues.account.isEmpty() && clues.own.firm()),
            clues -> Claim.perhaps(Lists.concat(clues.own.students(), clues.account), true)
                    .noting(clues.account.size() > 1 ? Messages.NONE : Message.of("grade.name-against-number"))),

    /** Canvas's {@code red_41_…}, where the roster knows no such group: it is the uploader's at least. */
    UPLOADER(
            clues -> !clues.uploader().isEmpty(),
            clues -> clues.addingFiles(
                    Claim.ownedBy(clues.account).noting(Message.of("grade.perhaps-a-group", clues.handIn.owner())))),

    /** Moodle's {@code Red_13_…}, where the roster knows no such group: 13 need not be a participant. */
    UNKNOWN_GROUP(
            clues -> !clues.account.isEmpty(),
            clues -> Claim.perhaps(clues.inside, false)
                    .noting(Message.of("grade.perhaps-a-group", clues.handIn.owner()))),

    /** The roster's Amy has another account, so this may be a namesake's. */
    ANOTHER_ACCOUNT(OwnerClues::isFromAnotherAccount, clues -> Claim.perhaps(clues.own.students(), clues.own.firm())),

    /** A platform's name is one person's or one group's, so it cannot be a list of partners. */
    PLATFORMS_NAME(
            clues -> clues.isFromPlatform() && clues.own.isSettled(),
            clues -> clues.own.students().size() == 1
                    ? clues.addingFiles(Claim.of(clues.own))
                    : Claim.of(clues.own).inDoubt()),

    /** {@code Red.c} or {@code lab3_group2/} */
    GROUPS_NAME(
            clues -> clues.group.firm()
                    && !clues.own.firm()
                    && clues.own.certainty() != Certainty.SURE
                    && clues.inside.isEmpty(),
            clues -> Claim.shared(clues.group).onlyIf(Claim.Condition.TEAMWORK)),

    /** {@code Amy/Bob.c} */
    OWN_NAME_AGAINST_FILES(
            clues -> clues.own.isSettled() && clues.filesContradictOwnName(),
            clues -> Claim.perhaps(Lists.concat(clues.own.students(), clues.inside), true)),

    /** {@code Amy/main.c} or {@code Amy_Bob.c} */
    OWN_NAME(clues -> clues.own.isSettled(), clues -> clues.addingFiles(Claim.of(clues.own))),

    /** {@code homework/main.c}: its files settle nothing. */
    FILES_NAME_NO_ONE(
            clues -> clues.inside.isEmpty(),
            clues -> Claim.perhaps(
                    Lists.concat(clues.own.students(), clues.perhapsInside()),
                    clues.own.firm() || !clues.perhapsInside().isEmpty())),

    /** {@code 260101_Bob/Cat.c}, and also {@code 260101_Bob/Bob.c}, whose id may still be the true part. */
    OWN_NAME_STAYS_IN_DOUBT(
            clues -> clues.own.firm() && !clues.filesSettleOwnName(),
            clues -> Claim.perhaps(Lists.concat(clues.own.students(), clues.inside), true)),

    /** {@code late/} with {@code Amy.c} and another source, which may be someone else's. */
    FILES_MAY_BE_SEVERAL_PEOPLES(OwnerClues::mayBeSeveralPeoples, clues -> Claim.perhaps(clues.inside, false)),

    /** {@code homework/Amy.c} */
    FILES_NAME_THE_OWNER(clues -> true, clues -> Claim.of(clues.surestInside()));

    private final Predicate<OwnerClues> applies;
    private final Function<OwnerClues, Claim> claim;

    OwnerRule(Predicate<OwnerClues> applies, Function<OwnerClues, Claim> claim) {
        this.applies = applies;
        this.claim = claim;
    }

    static OwnerRule firstFor(OwnerClues clues) {
        return Stream.of(values())
                .filter(rule -> rule.applies.test(clues))
                .findFirst()
                .orElseThrow();
    }

    Claim claim(OwnerClues clues) {
        return claim.apply(clues);
    }
}
