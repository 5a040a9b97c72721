package queens.workbench.grade.handin;

import com.github.promeg.pinyinhelper.Pinyin;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Languages;
import queens.support.Message;
import queens.support.files.Names;
import queens.workbench.grade.Roster;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.RosterMatcher;

/** Finds the students whom an unmatched hand-in nearly names. */
final class Suggester {
    private static final int MOST = 3;
    private static final int FILES_READ = 5;
    private static final int LINES_READ = 30;
    private static final int SHORTEST_ID = 4;
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final Pattern WORD = Pattern.compile("[a-z]++|\\p{IsHan}++");
    private static final Pattern COMMENT = Pattern.compile("//|/\\*|#(?!include|define)|\\A\\s*+\\*|\\p{IsHan}");

    private final RosterMatcher matcher;
    private final Languages languages;

    Suggester(RosterMatcher matcher, Languages languages) {
        this.matcher = matcher;
        this.languages = languages;
    }

    /** By the surest kind of likeness that anyone has. Those who have handed in count only if no one else fits. */
    List<Suggestion> nearest(HandIn handIn, Predicate<Integer> hasHandedIn) {
        String name = Normalizer.normalize(handIn.owner(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        List<String> numbers =
                NUMBER.matcher(name).results().map(MatchResult::group).toList();
        List<String> words =
                WORD.matcher(name).results().map(MatchResult::group).toList();
        Set<Roster.Student> inComments = namedInComments(handIn);
        Map<Message, Predicate<Roster.Student>> likenesses = new LinkedHashMap<>();
        likenesses.put(Message.of("grade.near-comment"), inComments::contains);
        likenesses.put(Message.of("grade.near-pinyin"), student -> isSpelledIn(student.name(), words));
        likenesses.put(
                Message.of("grade.near-last-digits"),
                student -> numbers.stream()
                        .anyMatch(number -> number.length() > 1 && student.id().endsWith(number)));
        likenesses.put(Message.of("grade.near-name"), student -> isNearlyIn(student.name(), words));
        likenesses.put(
                Message.of("grade.near-id"),
                student -> student.id().length() >= SHORTEST_ID
                        && numbers.stream().anyMatch(number -> differByOne(number, student.id())));
        for (boolean handedIn : new boolean[] {false, true}) {
            for (Map.Entry<Message, Predicate<Roster.Student>> likeness : likenesses.entrySet()) {
                List<Suggestion> found = IntStream.range(0, matcher.students().size())
                        .filter(student -> hasHandedIn.test(student) == handedIn)
                        .mapToObj(matcher.students()::get)
                        .filter(likeness.getValue())
                        .limit(MOST)
                        .map(student -> new Suggestion(student, likeness.getKey()))
                        .toList();
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return List.of();
    }

    private Set<Roster.Student> namedInComments(HandIn handIn) {
        return handIn.files().stream()
                .filter(file -> languages.of(file.name()).isPresent()
                        || Names.extension(file.name()).matches("|\\.txt"))
                .limit(FILES_READ)
                .flatMap(file -> DownloadFile.of(file).textIfSmall().lines().limit(LINES_READ))
                .filter(line -> line.length() < 200 && COMMENT.matcher(line).find())
                .map(matcher::match)
                .filter(Match::firm)
                .flatMap(match -> match.students().stream())
                .map(matcher.students()::get)
                .collect(Collectors.toSet());
    }

    private static boolean isSpelledIn(String name, List<String> words) {
        if (!name.matches("\\p{IsHan}{2,}")) {
            return false;
        }
        String family = Pinyin.toPinyin(name.substring(0, 1), "").toLowerCase(Locale.ROOT);
        String given = Pinyin.toPinyin(name.substring(1), "").toLowerCase(Locale.ROOT);
        String letters = String.join("", words);
        return letters.contains(family + given) || letters.contains(given + family);
    }

    private static boolean isNearlyIn(String name, List<String> words) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
        if (!plain.matches("\\p{IsHan}{2,}")) {
            return plain.length() > SHORTEST_ID
                    && (differByOne(plain, String.join("", words))
                            || words.stream().anyMatch(word -> differByOne(plain, word)));
        }
        // Chinese has no spaces, so a longer name is looked for anywhere. One of two characters would be found
        // everywhere.
        return words.stream()
                .anyMatch(word -> (word.length() > 1 && differByOne(plain, word))
                        || (plain.length() > 2
                                && IntStream.rangeClosed(0, word.length() - plain.length())
                                        .anyMatch(at -> differByOne(plain, word.substring(at, at + plain.length())))));
    }

    /** One character is wrong, missing or added, or two neighbours are swapped. */
    private static boolean differByOne(String a, String b) {
        int same = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        if (same < 0) {
            return false;
        }
        String restA = a.substring(same);
        String restB = b.substring(same);
        return after(restA, 1).equals(after(restB, 1))
                || after(restA, 1).equals(restB)
                || after(restB, 1).equals(restA)
                || (restA.length() > 1 && restB.equals("" + restA.charAt(1) + restA.charAt(0) + after(restA, 2)));
    }

    private static String after(String text, int skipped) {
        return text.substring(Math.min(skipped, text.length()));
    }
}
