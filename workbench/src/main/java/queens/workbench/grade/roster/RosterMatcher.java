package queens.workbench.grade.roster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import queens.support.files.Names;
import queens.workbench.grade.Roster;

/** Finds the students that file names point to, by the {@link NameRule}s. */
public final class RosterMatcher {
    private final Roster roster;
    private final MentionFinder finder;
    private final Map<String, Match> matches = new HashMap<>();

    public RosterMatcher(Roster roster) {
        this.roster = roster;
        this.finder = new MentionFinder(roster);
    }

    public List<Roster.Student> students() {
        return roster.students();
    }

    public boolean hasRoster() {
        return !students().isEmpty();
    }

    public Match match(String fileName) {
        return matches.computeIfAbsent(fileName, name -> {
            NameClues clues = finder.cluesIn(name);
            return NameRule.firstFor(clues).match(clues);
        });
    }

    /** The students who are firmly named by a part of any of these paths. */
    public List<Integer> namedIn(Stream<String> paths) {
        return paths.flatMap(this::firmMatchesIn)
                .map(match -> match.students().get(0))
                .distinct()
                .toList();
    }

    public Stream<Match> firmMatchesIn(String path) {
        return Names.parts(Names.withoutExtension(path)).stream()
                .map(this::match)
                .filter(Match::isFirmlySettled);
    }
}
