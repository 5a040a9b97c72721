package queens.workbench.grade.handin;

import com.github.promeg.pinyinhelper.Pinyin;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.support.Message;
import queens.support.files.Names;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;

/** Finds the students whom an unmatched hand-in nearly names. */
final class Suggester {

    private static final int FILES_READ = 5;
    private static final int LINES_READ = 30;
    private static final int SHORTEST_ID = 4;

    /** As in zhuang. */
    private static final int LONGEST_SYLLABLE = 6;

    private static final Pattern CHINESE_NAME = Pattern.compile("\\p{IsHan}{2,}");
    private static final Pattern NOT_A_LETTER = Pattern.compile("\\P{L}");
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final Pattern WORD = Pattern.compile("[a-z]++|\\p{IsHan}++");
    private static final Pattern COMMENT = Pattern.compile("//|/\\*|#(?!include|define)|\\A\\s*+\\*|\\p{IsHan}");

    private final RosterMatcher matcher;
    private final Languages languages;
    private final StudentIndex byPinyin;
    private final StudentIndex byLastDigits;
    private final StudentIndex byNearName;
    private final StudentIndex byNearId;
    private final int longestChineseName;

    /** {@code candidates} has everyone who fits, in the roster's order, and may have others. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and the positions are too many to box.
    private record Likeness(Message reason, int[] candidates, Predicate<Roster.Student> fits) {}

    Suggester(RosterMatcher matcher, Languages languages) {
        this.matcher = matcher;
        this.languages = languages;
        List<Roster.Student> students = matcher.students();
        byPinyin = new StudentIndex(students, student -> spellings(student.name()));
        byLastDigits = new StudentIndex(
                students,
                student -> IntStream.range(0, student.id().length() - 1).mapToObj(student.id()::substring));
        byNearName = new StudentIndex(students, student -> nearForms(letters(student.name())));
        byNearId = new StudentIndex(students, student -> nearForms(student.id()));
        longestChineseName = students.stream()
                .map(student -> letters(student.name()))
                .filter(CHINESE_NAME.asMatchPredicate())
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    /** By the surest kind of likeness that anyone has. Those who have handed in count only if no one else fits. */
    List<Suggestion> nearest(HandIn handIn, Predicate<Integer> hasHandedIn) {
        String name = Normalizer.normalize(handIn.owner(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        List<String> numbers =
                NUMBER.matcher(name).results().map(MatchResult::group).toList();
        List<String> words =
                WORD.matcher(name).results().map(MatchResult::group).toList();
        Stream<String> nearNames = Stream.concat(
                Stream.concat(Stream.of(String.join("", words)), words.stream()),
                words.stream().flatMap(word -> parts(word, longestChineseName)));
        List<Likeness> likenesses = List.of(
                new Likeness(Message.of("grade.near-comment"), namedInComments(handIn), student -> true),
                new Likeness(
                        Message.of("grade.near-pinyin"),
                        byPinyin.candidates(parts(String.join("", words), LONGEST_SYLLABLE * longestChineseName)),
                        student -> spellings(student.name()).anyMatch(String.join("", words)::contains)),
                new Likeness(
                        Message.of("grade.near-last-digits"),
                        byLastDigits.candidates(numbers.stream()),
                        student -> numbers.stream()
                                .anyMatch(number ->
                                        number.length() > 1 && student.id().endsWith(number))),
                new Likeness(
                        Message.of("grade.near-name"),
                        byNearName.candidates(nearNames.flatMap(Suggester::nearForms)),
                        student -> isNearlyIn(student.name(), words)),
                new Likeness(
                        Message.of("grade.near-id"),
                        byNearId.candidates(numbers.stream().flatMap(Suggester::nearForms)),
                        student -> student.id().length() >= SHORTEST_ID
                                && numbers.stream().anyMatch(number -> differByOne(number, student.id()))));
        for (boolean handedIn : new boolean[] {false, true}) {
            for (Likeness likeness : likenesses) {
                List<Suggestion> found = IntStream.of(likeness.candidates())
                        .filter(student -> hasHandedIn.test(student) == handedIn)
                        .mapToObj(
                                student -> new Suggestion(matcher.students().get(student), likeness.reason(), student))
                        .filter(suggestion -> likeness.fits().test(suggestion.student()))
                        .toList();
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return List.of();
    }

    private int[] namedInComments(HandIn handIn) {
        return handIn.files().stream()
                .filter(file -> languages.of(file.name()).isPresent()
                        || Names.extension(file.name()).matches("|\\.txt"))
                .limit(FILES_READ)
                .flatMap(file -> DownloadFile.of(file).textIfSmall().lines().limit(LINES_READ))
                .filter(line -> line.length() < 200 && COMMENT.matcher(line).find())
                .map(matcher::match)
                .filter(Match::firm)
                .flatMap(match -> match.students().stream())
                .mapToInt(Integer::intValue)
                .sorted()
                .distinct()
                .toArray();
    }

    /** A Chinese name in pinyin, with the family name first and last. */
    private static Stream<String> spellings(String name) {
        if (!CHINESE_NAME.matcher(name).matches()) {
            return Stream.empty();
        }
        String family = Pinyin.toPinyin(name.substring(0, 1), "").toLowerCase(Locale.ROOT);
        String given = Pinyin.toPinyin(name.substring(1), "").toLowerCase(Locale.ROOT);
        return Stream.of(family + given, given + family);
    }

    private static String letters(String name) {
        return NOT_A_LETTER.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** The text, and the text less each character. Two texts that {@link #differByOne} have one of these in common. */
    private static Stream<String> nearForms(String text) {
        return IntStream.rangeClosed(0, text.length()).mapToObj(at -> text.substring(0, at) + after(text, at + 1));
    }

    /** Every run of two characters or more, up to this length. */
    private static Stream<String> parts(String text, int longest) {
        return IntStream.range(0, text.length())
                .boxed()
                .flatMap(start -> IntStream.rangeClosed(start + 2, Math.min(text.length(), start + longest))
                        .mapToObj(end -> text.substring(start, end)));
    }

    private static boolean isNearlyIn(String name, List<String> words) {
        String plain = letters(name);
        if (!CHINESE_NAME.matcher(plain).matches()) {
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
