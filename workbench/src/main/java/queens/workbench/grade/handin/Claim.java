package queens.workbench.grade.handin;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.roster.Match;

/**
 * Whom a hand-in counts for. Students are positions in the roster.
 *
 * @param owners it is their own
 * @param partners it counts for them unless they have one of their own
 * @param candidates it may be theirs
 * @param firm whether it names anyone in a way that cannot be chance
 * @param conditions what must hold of the class, or else it counts for no one
 * @param note what the teacher should hear of it, or {@link Messages#NONE}
 */
record Claim(
        List<Integer> owners,
        List<Integer> partners,
        List<Integer> candidates,
        boolean firm,
        Set<Condition> conditions,
        Message note) {
    enum Condition {
        /** Most of the class name their files in such a way, and no one else seems to have sent work for its students. */
        USUAL_NAME,
        /** The roster's groups hand in together, and are no tutorial sections. */
        TEAMWORK
    }

    static Claim ownedBy(List<Integer> students) {
        return new Claim(students, List.of(), List.of(), true, Set.of(), Messages.NONE);
    }

    static Claim perhaps(List<Integer> students, boolean firm) {
        return new Claim(List.of(), List.of(), students.stream().distinct().toList(), firm, Set.of(), Messages.NONE);
    }

    static Claim of(Match match) {
        return match.isSettled() && match.students().size() == 1
                ? new Claim(match.students(), List.of(), List.of(), match.firm(), conditionsOf(match), Messages.NONE)
                : shared(match);
    }

    static Claim shared(Match match) {
        return match.isSettled()
                ? new Claim(List.of(), match.students(), List.of(), match.firm(), conditionsOf(match), Messages.NONE)
                : perhaps(match.students(), match.firm());
    }

    private static Set<Condition> conditionsOf(Match match) {
        return match.certainty() == Match.Certainty.IF_USUAL ? Set.of(Condition.USUAL_NAME) : Set.of();
    }

    /** Everyone whom it counts for, in the roster's order. */
    List<Integer> holders() {
        return Lists.concat(owners, partners).stream().sorted().toList();
    }

    /** It counts for no one, and may be any of theirs. */
    Claim inDoubt() {
        return perhaps(Lists.concat(holders(), candidates), firm).noting(note);
    }

    Claim withPartners(List<Integer> students) {
        return new Claim(
                owners,
                students.stream()
                        .distinct()
                        .filter(student -> !owners.contains(student))
                        .toList(),
                candidates,
                firm,
                conditions,
                note);
    }

    Claim perhapsAlso(List<Integer> students) {
        return new Claim(
                owners,
                partners,
                Lists.concat(candidates, students).stream().distinct().toList(),
                firm,
                conditions,
                note);
    }

    Claim onlyIf(Condition condition) {
        return new Claim(
                owners,
                partners,
                candidates,
                firm,
                Stream.concat(conditions.stream(), Stream.of(condition)).collect(Collectors.toSet()),
                note);
    }

    Claim noting(Message text) {
        return new Claim(owners, partners, candidates, firm, conditions, text);
    }
}
