package queens.workbench.lenient;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.workbench.lenient.AnswerItems.Item;
import queens.workbench.lenient.AnswerItems.Kind;

/** What a suite's answers are made of. Whatever else a program prints cannot be taken for an answer. */
final class Vocabulary {
    private static final Pattern WORDS = Pattern.compile(AnswerItems.WORD + "|\\p{IsHan}++");
    private static final Set<String> LITTLE_WORDS = Set.of("a", "an", "the", "is", "are", "of", "to", "in", "and");

    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private final Set<String> wordsAndSymbols = new HashSet<>();
    private final Map<String, Integer> answersWithWord = new HashMap<>();
    private final Set<Integer> answerHashes = new HashSet<>();
    private int answers;
    private boolean hasLists;

    void add(String answer) {
        answers++;
        answerHashes.add(answer.strip().hashCode());
        List<Item> items = AnswerItems.in(answer).toList();
        hasLists |= items.size() > 1;
        for (Item item : items) {
            kinds.add(item.kind());
            if (!item.isNumber()) {
                wordsAndSymbols.add(item.text());
            }
        }
        words(answer)
                .filter(word -> items.size() == 1 || !LITTLE_WORDS.contains(word))
                .distinct()
                .forEach(word -> answersWithWord.merge(word, 1, Integer::sum));
    }

    /** Picks the items that could be in this answer. Beside a number, words are a label, even if another answer is a word. */
    Predicate<Item> itemsLike(AnswerItems answer) {
        boolean wordsCount = answer.hasWords() || answer.count() == 0;
        return item -> switch (item.kind()) {
            case NUMBER -> kinds.contains(Kind.NUMBER);
            case WORD, CHINESE -> wordsCount && kinds.contains(item.kind());
            case SYMBOL -> wordsAndSymbols.contains(item.text());
        };
    }

    /** Whether an answer could have this very item. */
    boolean has(Item item) {
        return item.isNumber() || wordsAndSymbols.contains(item.text());
    }

    /** Whether some answer has several items. */
    boolean hasLists() {
        return hasLists;
    }

    /** The words in a text that tell answers apart: "leap" and "common", but not "year". */
    Stream<String> ownWordsIn(String text) {
        Stream<String> chinese = kinds.contains(Kind.CHINESE)
                ? answersWithWord.keySet().stream()
                        .filter(Vocabulary::isChinese)
                        .filter(text::contains)
                : Stream.empty();
        return Stream.concat(words(text).filter(answersWithWord::containsKey), chinese)
                .filter(word -> answerHashes.size() == 1 || answersWithWord.getOrDefault(word, 0) < answers);
    }

    /** In lower case, but for single letters: the grade A is not the article. */
    static Stream<String> words(String text) {
        return WORDS.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(word -> word.length() > 1 ? word.toLowerCase(Locale.ROOT) : word);
    }

    private static boolean isChinese(String word) {
        return Character.UnicodeScript.of(word.codePointAt(0)) == Character.UnicodeScript.HAN;
    }
}
