package queens.workbench.report.fill;

import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.support.text.Excerpt;

/**
 * A title as far as it tells one assignment from another. "Lab 3", "lab03" and "实验三" may all be the same one.
 *
 * @param text in lower case, with every number in digits
 */
record AssignmentTitle(String text) {
    private static final int LONGEST = 300;
    private static final String CHINESE_DIGITS = "一二三四五六七八九";
    private static final Pattern CHINESE_NUMBER = Pattern.compile("([一二三四五六七八九])?十([一二三四五六七八九])?|([一二三四五六七八九])");
    private static final List<String> ENGLISH_NUMBERS = List.of(
            "one|first|i",
            "two|second|ii",
            "three|third|iii",
            "four|fourth|iv",
            "five|fifth|v",
            "six|sixth|vi",
            "seven|seventh|vii",
            "eight|eighth|viii",
            "nine|ninth|ix",
            "ten|tenth");
    /** A number such as 3, 3.1 or 3a, after the word or the Chinese character that says what it counts. */
    private static final Pattern NUMBER =
            Pattern.compile("(?<label>[a-z]++|\\p{IsHan})?[ #_-]*+0*(?<number>\\d++(?:\\.\\d++)*+(?:[a-h](?![a-z]))?)");

    private static final List<Pattern> KINDS = Stream.of(
                    "\\blabs?\\b|实验|上机",
                    "\\b(?:homework|hw)\\b",
                    "\\bquiz\\b|测验",
                    "\\b(?:exam|midterm)\\b|考试",
                    "\\bproject\\b|项目")
            .map(Pattern::compile)
            .toList();
    /** A word, or two Chinese characters in a row. */
    private static final Pattern WORD = Pattern.compile("\\b(?=([a-z]{2,}))|(?=(\\p{IsHan}{2}))");

    static AssignmentTitle of(String title) {
        String text = Normalizer.normalize(Excerpt.line(title, LONGEST), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ');
        for (int i = 0; i < ENGLISH_NUMBERS.size(); i++) {
            text = text.replaceAll("(?<![a-z/])(?:" + ENGLISH_NUMBERS.get(i) + ")(?![a-z/])", " " + (i + 1) + " ");
        }
        return new AssignmentTitle(CHINESE_NUMBER.matcher(text).replaceAll(AssignmentTitle::inDigits));
    }

    /** True only if the two cannot be one assignment. Titles that cannot be compared do not contradict each other. */
    boolean contradicts(AssignmentTitle other) {
        if (differ(kinds(), other.kinds())) {
            return true;
        }
        Set<String> ours = numbers().values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        Set<String> theirs =
                other.numbers().values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        if (!ours.isEmpty() && !theirs.isEmpty()) {
            return differ(ours, theirs)
                    || numbers().entrySet().stream()
                            .anyMatch(label -> !label.getKey().isEmpty()
                                    && differ(
                                            label.getValue(), other.numbers().getOrDefault(label.getKey(), Set.of())));
        }
        return isChinese() == other.isChinese()
                && differ(words(), other.words())
                && !letters().contains(other.letters())
                && !other.letters().contains(letters());
    }

    private static boolean differ(Set<?> one, Set<?> other) {
        return !one.isEmpty() && !other.isEmpty() && Collections.disjoint(one, other);
    }

    /** By what they count: "Week 2 Lab 1" is not "Lab 2". */
    private Map<String, Set<String>> numbers() {
        Map<String, Set<String>> numbers = new HashMap<>();
        for (Matcher found = NUMBER.matcher(text); found.find(); ) {
            numbers.computeIfAbsent(Objects.requireNonNullElse(found.group("label"), ""), any -> new HashSet<>())
                    .add(found.group("number"));
        }
        return numbers;
    }

    private Set<Pattern> kinds() {
        return KINDS.stream().filter(kind -> kind.matcher(spaced()).find()).collect(Collectors.toSet());
    }

    private Set<String> words() {
        return WORD.matcher(spaced())
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group(2)))
                .collect(Collectors.toSet());
    }

    /** With spaces round each Latin word, which may touch a number or a Chinese character. */
    private String spaced() {
        return text.replaceAll("[a-z]++", " $0 ");
    }

    private String letters() {
        return text.replaceAll("\\P{L}", "");
    }

    private boolean isChinese() {
        return text.codePoints().anyMatch(Character::isIdeographic);
    }

    private static String inDigits(MatchResult number) {
        return " "
                + (number.group(3) != null
                        ? digit(number.group(3), 0)
                        : 10 * digit(number.group(1), 1) + digit(number.group(2), 0))
                + " ";
    }

    private static int digit(@Nullable String character, int absent) {
        return character == null ? absent : CHINESE_DIGITS.indexOf(character) + 1;
    }
}
