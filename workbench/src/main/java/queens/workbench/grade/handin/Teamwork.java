package queens.workbench.grade.handin;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import queens.workbench.grade.roster.Groups;

/**
 * Whether a roster's groups hand in together. The same column may hold tutorial sections, whose members each hand in
 * alone, so the hand-ins decide.
 */
enum Teamwork {
    /** In three groups of four, at most one member has a hand-in of their own. */
    TOGETHER,
    UNCLEAR,
    /** In most groups, several members have. */
    ALONE;

    static Teamwork of(Groups groups, int students, List<Claim> claims) {
        Set<Integer> alone = claims.stream()
                .filter(claim -> claim.holders().size() == 1)
                .map(claim -> claim.holders().get(0))
                .collect(Collectors.toSet());
        Set<Integer> served =
                claims.stream().flatMap(claim -> claim.holders().stream()).collect(Collectors.toSet());
        List<List<Integer>> active = groups.all().stream()
                .filter(group -> group.size() > 1
                        && group.size() < students
                        && group.stream().anyMatch(served::contains))
                .toList();
        long together = active.stream()
                .filter(group -> group.stream().filter(alone::contains).count() <= 1)
                .count();
        if (active.isEmpty() || 2 * together < active.size()) {
            return ALONE;
        }
        return 4 * together >= 3L * active.size() ? TOGETHER : UNCLEAR;
    }

    /** Whether one hand-in surely counts for all of this group. */
    boolean isSureFor(List<Integer> group) {
        return group.size() == 1 || (this == TOGETHER && group.size() <= Groups.LARGEST_TEAM);
    }
}
