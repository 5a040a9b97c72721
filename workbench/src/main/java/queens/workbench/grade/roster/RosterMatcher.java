package queens.workbench.grade.roster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import queens.support.files.Names;
import queens.workbench.grade.platform.Accounts;

/** Finds the students that file names point to, by the {@link NameRule}s. */
public final class RosterMatcher {
    private final Roster roster;
    private final MentionFinder finder;
    private final Groups groups;
    private final Map<String, List<Integer>> owners = new HashMap<>();
    private final Map<String, Match> matches = new HashMap<>();

    public RosterMatcher(Roster roster) {
        this.roster = roster;
        this.finder = new MentionFinder(roster);
        this.groups = new Groups(roster);
        for (int student = 0; student < roster.accounts().size(); student++) {
            for (String account : Set.copyOf(roster.accounts().get(student))) {
                owners.computeIfAbsent(account, any -> new ArrayList<>()).add(student);
            }
        }
    }

    public List<Roster.Student> students() {
        return roster.students();
    }

    public WorkStatus statusOf(int student) {
        return roster.statusOf(student);
    }

    public Groups groups() {
        return groups;
    }

    /**
     * Whether a platform would call the student so. It reorders a name and drops its punctuation, and in blind marking
     * puts the word of the id "Participant 12" in its place.
     */
    public boolean isCalled(int student, String name) {
        Roster.Student listed = students().get(student);
        return match(name).students().contains(student)
                || Stream.of(listed.name(), listed.id().replaceAll("\\d", ""))
                        .anyMatch(own -> !own.isEmpty() && Arrays.equals(sortedLetters(own), sortedLetters(name)));
    }

    private static int[] sortedLetters(String name) {
        return MentionFinder.letters(name).codePoints().sorted().toArray();
    }

    public boolean hasRoster() {
        return !students().isEmpty();
    }

    /** The students with the first of these accounts that anyone has. */
    public List<Integer> byAccount(List<String> accounts) {
        return accounts.stream()
                .flatMap(account -> Stream.ofNullable(owners.get(account)))
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the student has an account on the same platform. A login does not count, since it may be for any. */
    public boolean hasAccountLike(int student, String account) {
        return student < roster.accounts().size()
                && !Accounts.isLogin(account)
                && roster.accounts().get(student).stream()
                        .map(Accounts::kindOf)
                        .anyMatch(Accounts.kindOf(account)::equals);
    }

    public Match match(String fileName) {
        return matches.computeIfAbsent(fileName, name -> {
            NameClues clues = finder.cluesIn(name);
            return NameRule.firstFor(clues).match(clues);
        });
    }

    /** Whether an id in it stands with its own student's name, so that it is no slip. */
    public boolean hasIdWithItsName(String fileName) {
        NameClues clues = finder.cluesIn(fileName);
        return !clues.byId().isEmpty() && clues.namesEachId();
    }

    /** Each student, or set of partners, that is firmly named by a part of any of these paths. */
    public List<List<Integer>> namedIn(Stream<String> paths) {
        return paths.flatMap(this::firmMatchesIn)
                .map(match -> match.students().stream().sorted().toList())
                .distinct()
                .toList();
    }

    public Stream<Match> firmMatchesIn(String path) {
        return matchesIn(path).filter(Match::isFirmlySettled);
    }

    public Stream<Match> matchesIn(String path) {
        return Names.parts(Names.withoutExtension(path)).stream().map(this::match);
    }
}
