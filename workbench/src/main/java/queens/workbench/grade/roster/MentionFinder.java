package queens.workbench.grade.roster;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds a roster's ids and names in a file's name, whatever their case, punctuation or order of family name. */
final class MentionFinder {
    /** The (1) of a second download, and the 2 of 2n-queens. */
    private static final Pattern NOT_IDS = Pattern.compile("\\(\\d\\)|(?<!\\d)2n");

    private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d{1,3}( \\d{3})+");
    private static final Pattern HAS_HAN = Pattern.compile("\\p{IsHan}");
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final Roster roster;
    private final Forms idForms = new Forms();
    private final Forms nameForms = new Forms();

    /** The students by each way to write their id or name, so that a search does not grow with the roster. */
    private static final class Forms {
        final Map<String, List<Form>> byText = new HashMap<>();
        final Set<Integer> lengths = new HashSet<>();

        void add(int student, List<String> texts) {
            for (int rank = 0; rank < texts.size(); rank++) {
                String text = texts.get(rank);
                if (!text.isEmpty()) {
                    byText.computeIfAbsent(text, any -> new ArrayList<>(1)).add(new Form(student, rank));
                    lengths.add(text.length());
                }
            }
        }
    }

    /** A student's usual form has rank 0. */
    private record Form(int student, int rank) {}

    private record Found(Form form, int start, int end) {}

    MentionFinder(Roster roster) {
        this.roster = roster;
        for (int position = 0; position < roster.students().size(); position++) {
            Roster.Student student = roster.students().get(position);
            idForms.add(position, formsOfId(normal(student.id())));
            nameForms.add(position, formsOfName(student.name()));
        }
    }

    NameClues cluesIn(String fileName) {
        String withoutCopyMarks = NOT_IDS.matcher(
                        Normalizer.normalize(fileName, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll(" ");
        return new NameClues(roster, find(normal(withoutCopyMarks), idForms), find(normal(fileName), nameForms));
    }

    /** A spreadsheet may have put thousands separators into it. */
    private static List<String> formsOfId(String id) {
        return GROUPED_DIGITS.matcher(id).matches() ? List.of(id, id.replace(" ", "")) : List.of(id);
    }

    private static List<String> formsOfName(String name) {
        List<String> parts = new ArrayList<>(List.of(normal(name).split(" ", -1)));
        Set<String> names = new LinkedHashSet<>(List.of(String.join(" ", parts), String.join("", parts)));
        if (!HAS_HAN.matcher(name).find()) {
            Collections.rotate(parts, 1);
            names.addAll(List.of(String.join(" ", parts), String.join("", parts)));
        } else {
            // Moodle puts the given name first. A family name has one character, or rarely two.
            String whole = String.join("", parts);
            for (int family = 1; family <= 2 && family < whole.length(); family++) {
                names.add(whole.substring(family) + " " + whole.substring(0, family));
            }
        }
        return List.copyOf(names);
    }

    /** A form inside a longer one does not count, so 张三丰 is not also 张三. */
    private static List<Mention> find(String text, Forms forms) {
        List<Found> found = new ArrayList<>();
        int reached = 0;
        for (int start = 0; start < text.length(); start++) {
            int end = longestFrom(text, start, forms);
            if (end > Math.max(start, reached)) {
                reached = end;
                for (Form form : forms.byText.getOrDefault(text.substring(start, end), List.of())) {
                    found.add(new Found(form, start, end));
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparing(
                        Found::form, Comparator.comparingInt(Form::student).thenComparingInt(Form::rank)))
                .map(each -> new Mention(each.form().student(), text, each.start(), each.end()))
                .toList();
    }

    /** The end of the longest form that starts here; {@code start} if there is none. */
    private static int longestFrom(String text, int start, Forms forms) {
        if (!isBoundary(text, start)) {
            return start;
        }
        return forms.lengths.stream()
                .mapToInt(length -> start + length)
                .filter(end -> end <= text.length()
                        && isBoundary(text, end)
                        && forms.byText.containsKey(text.substring(start, end)))
                .max()
                .orElse(start);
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

    /** In lower case, with one space for any punctuation. */
    static String normal(String text) {
        String lower = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return PUNCTUATION.matcher(lower).replaceAll(" ").strip();
    }

    /** Its letters and digits alone, in lower case. */
    static String letters(String text) {
        return normal(text).replace(" ", "");
    }
}
