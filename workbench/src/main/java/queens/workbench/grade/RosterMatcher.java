package queens.workbench.grade;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.support.files.Names;

/** Finds the students that a file name points to: by id, else by name. */
final class RosterMatcher {
    /** A shorter id, such as a seat number, could as well be the 2 of "hw2", so a name that disagrees counts. */
    private static final int TRUSTED_ID_LENGTH = 4;

    private static final Pattern NOT_IDS = Pattern.compile("\\(\\d\\)|(?<!\\d)2n");

    private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d{1,3}( \\d{3})+");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final List<Keys> keys = new ArrayList<>();
    private final Map<String, Match> matches = new HashMap<>();

    /**
     * Whom a name points to.
     *
     * @param students positions in the roster; more than one means that the name is ambiguous
     * @param firm whether it rests on a name or a long id, which a file does not have by chance
     * @param note a doubt that the teacher should hear of
     * @param others students whom that doubt concerns too
     */
    record Match(List<Integer> students, Certainty certainty, boolean firm, String note, List<Integer> others) {
        Match(List<Integer> students, Certainty certainty, boolean firm) {
            this(students, certainty, firm, "", List.of());
        }

        boolean isSettled() {
            return students.size() == 1 && certainty != Certainty.UNSURE;
        }

        boolean isFirmlySettled() {
            return firm && isSettled();
        }
    }

    enum Certainty {
        SURE,
        /** It counts only if the student has no sure hand-in. */
        LIKELY,
        /** It may be someone who is not on the roster. */
        UNSURE
    }

    private record Keys(Roster.Student student, String id, List<String> names) {
        /** A spreadsheet may have put thousands separators into it. */
        List<String> idForms() {
            return GROUPED_DIGITS.matcher(id).matches() ? List.of(id, id.replace(" ", "")) : List.of(id);
        }
    }

    RosterMatcher(Roster roster) {
        for (Roster.Student student : roster.students()) {
            List<String> parts = new ArrayList<>(List.of(normal(student.name()).split(" ", -1)));
            Set<String> names = new LinkedHashSet<>(List.of(String.join(" ", parts), String.join("", parts)));
            if (!student.name().matches(".*\\p{IsHan}.*")) {
                Collections.rotate(parts, 1);
                names.addAll(List.of(String.join(" ", parts), String.join("", parts)));
            } else {
                // Moodle puts the given name first. A family name has one character, or rarely two.
                String whole = String.join("", parts);
                for (int family = 1; family <= 2 && family < whole.length(); family++) {
                    names.add(whole.substring(family) + " " + whole.substring(0, family));
                }
            }
            keys.add(new Keys(student, normal(student.id()), List.copyOf(names)));
        }
    }

    boolean hasRoster() {
        return !keys.isEmpty();
    }

    Match match(String fileName) {
        return matches.computeIfAbsent(fileName, this::read);
    }

    /** The students who are firmly named by a part of any of these paths. */
    List<Integer> namedIn(Stream<String> paths) {
        return paths.flatMap(this::firmMatchesIn)
                .map(match -> match.students().get(0))
                .distinct()
                .toList();
    }

    Stream<Match> firmMatchesIn(String path) {
        return Names.parts(Names.withoutExtension(path)).stream()
                .map(this::match)
                .filter(Match::isFirmlySettled);
    }

    private Match read(String fileName) {
        String withoutCopyMarks = NOT_IDS.matcher(
                        Normalizer.normalize(fileName, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll(" ");
        List<Mention> ids = find(normal(withoutCopyMarks), Keys::idForms);
        List<Mention> names = find(normal(fileName), Keys::names);
        List<Integer> byName = students(names.stream());
        List<Integer> trusted = students(ids.stream().filter(id -> id.length() >= TRUSTED_ID_LENGTH));
        if (!trusted.isEmpty()) {
            return byName.isEmpty() || trusted.stream().anyMatch(byName::contains)
                    ? new Match(trusted, Certainty.SURE, true)
                    : new Match(
                            trusted,
                            Certainty.LIKELY,
                            true,
                            "matched by id, though the name in it is "
                                    + keys.get(byName.get(0)).student() + "'s",
                            byName);
        }
        if (names.isEmpty()) {
            return bySeatNumber(ids);
        }
        List<Integer> bySeat = students(ids.stream().filter(Mention::mayBeSeatNumber));
        if (bySeat.isEmpty() && byName.size() == 1) {
            return byNameAlone(names);
        }
        List<Integer> byBoth = bySeat.stream().filter(byName::contains).toList();
        return new Match(
                byBoth.isEmpty()
                        ? Stream.concat(bySeat.stream(), byName.stream()).toList()
                        : byBoth,
                Certainty.SURE,
                true);
    }

    private Match bySeatNumber(List<Mention> ids) {
        List<Mention> seats = ids.stream().filter(Mention::mayBeSeatNumber).toList();
        if (seats.isEmpty()) {
            return new Match(students(ids.stream()), Certainty.UNSURE, false);
        }
        return seats.stream().anyMatch(Mention::standsAsId)
                ? new Match(students(seats.stream()), Certainty.SURE, false)
                : new Match(
                        students(seats.stream()),
                        Certainty.LIKELY,
                        false,
                        "matched only by the "
                                + keys.get(seats.get(0).student()).id() + " in its name",
                        List.of());
    }

    private Match byNameAlone(List<Mention> names) {
        List<Integer> student = students(names.stream());
        if (names.stream().allMatch(Mention::mayBePartOfLongerName)) {
            return new Match(student, Certainty.UNSURE, true);
        }
        Keys key = keys.get(student.get(0));
        int digits = key.id().replaceAll("\\D", "").length();
        return NUMBER.matcher(names.get(0).text())
                .results()
                .map(MatchResult::group)
                .filter(number -> digits > TRUSTED_ID_LENGTH
                        && number.length() == digits
                        && !key.id().contains(number))
                .findFirst()
                .map(other -> new Match(
                        student,
                        Certainty.LIKELY,
                        true,
                        "matched by name, though " + other + " is not the id of " + key.student(),
                        List.of()))
                .orElse(new Match(student, Certainty.SURE, true));
    }

    /** A key inside a longer one does not count, so 张三丰 is not also 张三. */
    private List<Mention> find(String text, Function<Keys, List<String>> forms) {
        List<Mention> found = new ArrayList<>();
        for (int student = 0; student < keys.size(); student++) {
            for (String form : forms.apply(keys.get(student))) {
                for (int at = form.isEmpty() ? -1 : text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) {
                    if (isBoundary(text, at) && isBoundary(text, at + form.length())) {
                        found.add(new Mention(student, text, at, at + form.length()));
                    }
                }
            }
        }
        return found.stream()
                .filter(mention -> found.stream().noneMatch(mention::liesWithin))
                .toList();
    }

    private static List<Integer> students(Stream<Mention> mentions) {
        return mentions.map(Mention::student).distinct().toList();
    }

    /** A match may not cut through a number or a word. Chinese has no spaces, so there it may end anywhere. */
    private static boolean isBoundary(String text, int at) {
        if (at == 0 || at == text.length()) {
            return true;
        }
        char before = text.charAt(at - 1);
        char after = text.charAt(at);
        return !(Character.isDigit(before) && Character.isDigit(after)) && !(isSpelled(before) && isSpelled(after));
    }

    private static boolean isSpelled(char character) {
        return Character.isLetter(character) && !Character.isIdeographic(character);
    }

    private static String normal(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }
}
