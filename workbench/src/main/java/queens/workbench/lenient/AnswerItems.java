package queens.workbench.lenient;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The parts of a text that could be parts of an answer: numbers, words, Chinese characters and symbols. */
record AnswerItems(String text, List<AnswerItems.Item> items) {
    static final String WORD = "[\\p{L}&&\\P{IsHan}]++";
    static final String NUMBER = "(?:(?<![-\\d])[-−－])?\\d++(?:\\.\\d++)?(?:[eE][-+]\\d{1,3}+)?";
    private static final Pattern ANY = Pattern.compile("(" + NUMBER + ")|(" + WORD + ")|(\\p{IsHan})|\\S");

    private static final Pattern IDLE_ZEROS =
            Pattern.compile("(?<![\\d.])0+(?=\\d)|\\.0++$|(?<=[1-9])0++$(?<=\\.\\d{1,40})");

    enum Kind {
        NUMBER,
        WORD,
        CHINESE,
        SYMBOL
    }

    record Item(int start, int end, String text, Kind kind) {
        boolean isNumber() {
            return kind == Kind.NUMBER;
        }

        boolean isWord() {
            return kind == Kind.WORD || kind == Kind.CHINESE;
        }

        /** The same for 3, 03 and 3.00. */
        String value() {
            return isNumber() ? IDLE_ZEROS.matcher(text).replaceAll("") : text;
        }
    }

    static Stream<Item> in(String text) {
        return ANY.matcher(text)
                .results()
                .map(found -> new Item(found.start(), found.end(), found.group(), kind(found)));
    }

    int count() {
        return items.size();
    }

    Optional<Item> at(int index) {
        return index < 0 || index >= count() ? Optional.empty() : Optional.of(items.get(index));
    }

    /** The text between the item with this number and the one before it. */
    String gapBefore(int index) {
        return text.substring(
                at(index - 1).map(Item::end).orElse(0),
                at(index).map(Item::start).orElse(text.length()));
    }

    String lineOf(Item item) {
        int end = text.indexOf('\n', item.end());
        return text.substring(text.lastIndexOf('\n', item.start()) + 1, end < 0 ? text.length() : end);
    }

    boolean hasWords() {
        return items.stream().anyMatch(Item::isWord);
    }

    private static Kind kind(MatchResult item) {
        if (item.start(1) >= 0) {
            return Kind.NUMBER;
        }
        return item.start(2) >= 0 ? Kind.WORD : item.start(3) >= 0 ? Kind.CHINESE : Kind.SYMBOL;
    }
}
