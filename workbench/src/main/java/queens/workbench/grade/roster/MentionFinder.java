package queens.workbench.grade.roster;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import queens.workbench.grade.Roster;

/** Finds a roster's ids and names in a file's name, whatever their case, punctuation or order of family name. */
final class MentionFinder {
    /** The (1) of a second download, and the 2 of 2n-queens. */
    private static final Pattern NOT_IDS = Pattern.compile("\\(\\d\\)|(?<!\\d)2n");

    private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d{1,3}( \\d{3})+");

    private final Roster roster;
    private final List<List<String>> idForms;
    private final List<List<String>> nameForms;

    MentionFinder(Roster roster) {
        this.roster = roster;
        this.idForms = roster.students().stream()
                .map(student -> formsOfId(normal(student.id())))
                .toList();
        this.nameForms = roster.students().stream()
                .map(student -> formsOfName(student.name()))
                .toList();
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
        if (!name.matches(".*\\p{IsHan}.*")) {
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
    private static List<Mention> find(String text, List<List<String>> forms) {
        List<Mention> found = new ArrayList<>();
        for (int student = 0; student < forms.size(); student++) {
            for (String form : forms.get(student)) {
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
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }
}
