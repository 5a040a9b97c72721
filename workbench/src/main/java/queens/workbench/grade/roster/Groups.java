package queens.workbench.grade.roster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queens.workbench.grade.roster.Match.Certainty;

/** The groups that a roster puts its students in. Students are positions in the roster. */
public final class Groups {
    /** A larger group is taken for a tutorial section. */
    public static final int LARGEST_TEAM = 8;

    private static final String DIGITS = "一二三四五六七八九";
    private static final Pattern CHINESE_NUMBER =
            Pattern.compile("(?=[十" + DIGITS + "])(?:([" + DIGITS + "])?(十))?([" + DIGITS + "])?(?= ?小?组)");
    private static final Pattern LABEL = Pattern.compile("\\d++|[a-z]");

    /** The ways to write "group 3" and "group A". */
    private static final Pattern LABELLED = Pattern.compile(
            "(?<![a-z])(?:(?:group ?|team ?|g)0*(\\d+)|(?:group|team) ([a-z])(?![a-z]))|第? ?(?<!\\d)0*(\\d+|(?<![a-z])[a-z]) ?小?组|小?组 ?0*(\\d+)");

    private final Roster roster;
    private final Map<String, List<Integer>> members = new LinkedHashMap<>();
    private final Map<String, List<String>> byLetters = new HashMap<>();
    private final Map<String, List<String>> byStandardForm = new HashMap<>();
    private final List<String> names;
    private final MentionFinder finder;

    Groups(Roster roster) {
        this.roster = roster;
        for (int student = 0; student < roster.statuses().size(); student++) {
            String group = roster.statusOf(student).group();
            if (!group.isEmpty()) {
                members.computeIfAbsent(group, any -> new ArrayList<>()).add(student);
            }
        }
        names = List.copyOf(members.keySet());
        for (String name : names) {
            byLetters
                    .computeIfAbsent(MentionFinder.letters(name), any -> new ArrayList<>())
                    .add(name);
            byStandardForm
                    .computeIfAbsent(standard(name), any -> new ArrayList<>())
                    .add(name);
        }
        finder = new MentionFinder(new Roster(names.stream()
                .map(name -> new Roster.Student(standard(name), ""))
                .toList()));
    }

    public Collection<List<Integer>> all() {
        return members.values();
    }

    /** Everyone in the student's group; empty if the student is in none. */
    public List<Integer> around(int student) {
        return members.getOrDefault(roster.statusOf(student).group(), List.of());
    }

    /** The members of the group that has just this name. */
    public Match named(String name) {
        return match(
                byLetters.getOrDefault(
                        MentionFinder.letters(name), byStandardForm.getOrDefault(standard(name), List.of())),
                Certainty.SURE);
    }

    /** The members of the group that a file is named for. A mere word of it may be chance, as in {@code red_black_tree}. */
    public Match mentionedIn(String fileName) {
        Match whole = named(fileName);
        if (!whole.students().isEmpty()) {
            return whole;
        }
        List<String> found = finder.cluesIn(standard(fileName)).byAnyId().stream()
                .map(names::get)
                .toList();
        return match(
                found,
                found.stream().allMatch(name -> LABELLED.matcher(standard(name)).find())
                        ? Certainty.SURE
                        : Certainty.IF_USUAL);
    }

    private Match match(List<String> groups, Certainty ifOne) {
        return new Match(
                groups.stream()
                        .flatMap(group -> requireNonNull(members.get(group)).stream())
                        .toList(),
                groups.size() == 1 ? ifOne : Certainty.UNSURE,
                !groups.isEmpty());
    }

    /** With "group 3" for each of 3, Team03 and 第三组. */
    private static String standard(String name) {
        String text = CHINESE_NUMBER.matcher(MentionFinder.normal(name)).replaceAll(number -> " " + value(number));
        return MentionFinder.normal(LABELLED.matcher(LABEL.matcher(text).matches() ? "group " + text : text)
                .replaceAll(" group $1$2$3$4 "));
    }

    private static int value(MatchResult number) {
        int tens = number.group(2) == null ? 0 : Math.max(1, digit(number.group(1)));
        return 10 * tens + digit(number.group(3));
    }

    private static int digit(@Nullable String character) {
        return character == null ? 0 : DIGITS.indexOf(character) + 1;
    }
}
