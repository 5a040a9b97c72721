package queens.generator.selection;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import queens.board.Board;
import queens.solver.mistakes.Mistake;

/** What the tests chosen so far achieve, and so what another one would add. */
final class Coverage {
    private static final int CATCHES_WANTED = 2;
    private static final int FIRST_CATCH = 100_000;
    private static final int SECOND_CATCH = 1_000;
    private static final int NAMED_MISTAKES = 3;

    private final Map<Mistake, Integer> catches = new HashMap<>();
    private final Set<Goal.Key> goals = new HashSet<>();
    private final Set<Board> representatives = new HashSet<>();

    boolean isCaught(Mistake mistake) {
        return catches.containsKey(mistake);
    }

    boolean wants(Mistake mistake) {
        return catches.getOrDefault(mistake, 0) < CATCHES_WANTED;
    }

    boolean hasAlike(Board representative) {
        return representatives.contains(representative);
    }

    /** Keeps boards like this one out of the suite. */
    void exclude(Board board) {
        representatives.add(board.representative());
    }

    int gain(CandidateProfile profile) {
        int gain = 0;
        for (Mistake mistake : profile.catches()) {
            gain += !isCaught(mistake) ? FIRST_CATCH : wants(mistake) ? SECOND_CATCH : 0;
        }
        for (Goal goal : profile.goals()) {
            gain += goals.contains(goal.key()) ? 0 : goal.weight();
        }
        return gain;
    }

    /** Lets a large suite meet every structural goal again, on other boards. */
    void forgetGoals() {
        goals.clear();
    }

    /** Takes a test in, and says in words what it added. */
    List<String> add(CandidateProfile profile) {
        Set<String> added = new LinkedHashSet<>();
        List<Mistake> wanted = profile.catches().stream().filter(this::wants).toList();
        if (!wanted.isEmpty()) {
            String names =
                    wanted.stream().limit(NAMED_MISTAKES).map(Mistake::name).collect(Collectors.joining(" + "));
            added.add("catches " + names
                    + (wanted.size() > NAMED_MISTAKES ? " + " + (wanted.size() - NAMED_MISTAKES) + " more" : ""));
        }
        profile.catches().forEach(mistake -> catches.merge(mistake, 1, Integer::sum));
        for (Goal goal : profile.goals()) {
            if (goals.add(goal.key()) && !goal.wording().isEmpty()) {
                added.add(goal.wording());
            }
        }
        if (profile.deciding() > 1) {
            added.add(profile.deciding() + " blocked cells each decide the answer");
        }
        representatives.add(profile.representative());
        return List.copyOf(added);
    }
}
