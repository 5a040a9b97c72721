package queens.workbench.grade;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the students that a file name points to: by id, else by name. */
final class RosterMatcher {
    /** A shorter id, such as a seat number, could as well be the 2 of "hw2", so a name that disagrees counts. */
    private static final int TRUSTED_ID_LENGTH = 4;

    private static final Pattern NOT_IDS = Pattern.compile("\\(\\d\\)|(?<!\\d)2n");

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    /** After a name of two characters, one that starts none of these usual words may be the rest of a longer name. */
    private static final Pattern RUNS_ON =
            Pattern.compile("(?!的|第|作业|实验|练习|习题|上机|代码|程序|源|算法|回溯|皇后|八皇|[二两双]n|蓝桥|同学|学号|提交|补交|最终|修改|副本)\\p{IsHan}");

    private final List<Keys> keys = new ArrayList<>();

    /**
     * Whom a name points to.
     *
     * @param students positions in the roster; more than one means that the name is ambiguous
     * @param note a doubt that the teacher should hear of
     */
    record Match(List<Integer> students, String note, Certainty certainty) {
        boolean isSettled() {
            return students.size() == 1 && certainty != Certainty.UNSURE;
        }
    }

    enum Certainty {
        SURE,
        /** The name fits, but beside it stands another id, which may be mistyped or a namesake's. */
        LIKELY,
        /** It may be someone who is not on the roster. */
        UNSURE
    }

    private record Keys(Roster.Student student, String id, List<String> names) {}

    private record Span(int student, int start, int end) {
        boolean liesWithin(Span other) {
            return other.start <= start && end <= other.end && other.end - other.start > end - start;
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

    Match match(String fileName) {
        String withoutCopyMarks = NOT_IDS.matcher(
                        Normalizer.normalize(fileName, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll(" ");
        List<Integer> byId = find(normal(withoutCopyMarks), key -> List.of(key.id()));
        List<Integer> byName = find(normal(fileName), Keys::names);
        List<Integer> byBoth = byId.stream().filter(byName::contains).toList();
        List<Integer> trusted = byId.stream()
                .filter(student -> keys.get(student).id().length() >= TRUSTED_ID_LENGTH)
                .toList();
        if (!trusted.isEmpty()) {
            boolean disagrees = byBoth.isEmpty() && !byName.isEmpty();
            return new Match(
                    trusted,
                    disagrees
                            ? "matched by id, though the name in it is "
                                    + keys.get(byName.get(0)).student() + "'s"
                            : "",
                    Certainty.SURE);
        }
        if (byId.isEmpty() && byName.size() == 1) {
            return byNameAlone(byName.get(0), normal(fileName));
        }
        return new Match(
                !byBoth.isEmpty()
                        ? byBoth
                        : Stream.concat(byId.stream(), byName.stream()).toList(),
                "",
                Certainty.SURE);
    }

    private Match byNameAlone(int student, String text) {
        Keys key = keys.get(student);
        String name = normal(key.student().name()).replace(" ", "");
        int at = text.indexOf(name);
        if (name.matches("\\p{IsHan}{2}")
                && at >= 0
                && RUNS_ON.matcher(text.substring(at + name.length())).lookingAt()) {
            return new Match(List.of(student), "", Certainty.UNSURE);
        }
        int digits = key.id().replaceAll("\\D", "").length();
        return NUMBER.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(number -> digits > TRUSTED_ID_LENGTH
                        && number.length() == digits
                        && !key.id().contains(number))
                .findFirst()
                .map(other -> new Match(
                        List.of(student),
                        "matched by name, though " + other + " is not the id of " + key.student(),
                        Certainty.LIKELY))
                .orElse(new Match(List.of(student), "", Certainty.SURE));
    }

    /** A key inside a longer one does not count, so 张三丰 is not also 张三. */
    private List<Integer> find(String text, Function<Keys, List<String>> forms) {
        List<Span> spans = new ArrayList<>();
        for (int student = 0; student < keys.size(); student++) {
            for (String form : forms.apply(keys.get(student))) {
                for (int at = form.isEmpty() ? -1 : text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) {
                    if (isBoundary(text, at) && isBoundary(text, at + form.length())) {
                        spans.add(new Span(student, at, at + form.length()));
                    }
                }
            }
        }
        return spans.stream()
                .filter(span -> spans.stream().noneMatch(span::liesWithin))
                .map(Span::student)
                .distinct()
                .toList();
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
