package queens.workbench.lenient;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a text that could be parts of an answer. Only those near its two ends are kept. */
final class AnswerItems {
    private static final String NUMBER = "(?:(?<![-\\d])-)?\\d++(?:\\.\\d++)?(?:[eE][-+]\\d{1,3}+)?";
    private static final Pattern ANY = Pattern.compile("(" + NUMBER + ")|([A-Za-z]++)|(\\p{IsHan}++)|\\S");

    record Item(int start, int end, String text) {
        boolean isNumber() {
            return Character.isDigit(text.charAt(text.length() - 1));
        }
    }

    /** The kinds of item that a suite's answers have: numbers, words, Chinese, and each symbol. Any other kind is wrapping. */
    static final class Alphabet {
        private final Set<String> kinds = new HashSet<>();

        void add(String answer) {
            ANY.matcher(answer).results().map(AnswerItems::kind).forEach(kinds::add);
        }
    }

    final String text;
    private final List<Item> first = new ArrayList<>();
    private final List<Item> last;
    private int count;

    AnswerItems(String text, Alphabet alphabet, int keptAtEachEnd) {
        this.text = text;
        Deque<Item> tail = new ArrayDeque<>();
        for (Matcher found = ANY.matcher(text); found.find(); ) {
            if (alphabet.kinds.contains(kind(found))) {
                Item item = new Item(found.start(), found.end(), found.group());
                if (count++ < keptAtEachEnd) {
                    first.add(item);
                } else if (tail.add(item) && tail.size() > keptAtEachEnd) {
                    tail.removeFirst();
                }
            }
        }
        this.last = List.copyOf(tail);
    }

    int count() {
        return count;
    }

    Optional<Item> at(int index) {
        int inLast = index - (count - last.size());
        if (index < 0 || index >= count) {
            return Optional.empty();
        }
        return index < first.size()
                ? Optional.of(first.get(index))
                : inLast >= 0 ? Optional.of(last.get(inLast)) : Optional.empty();
    }

    /** Whether an item is all that its line has. */
    boolean isAloneOnItsLine(Item item) {
        return lineOf(item).strip().equals(item.text());
    }

    String lineOf(Item item) {
        int end = text.indexOf('\n', item.end());
        return text.substring(text.lastIndexOf('\n', item.start()) + 1, end < 0 ? text.length() : end);
    }

    private static String kind(MatchResult item) {
        return item.start(1) >= 0
                ? "number"
                : item.start(2) >= 0 ? "word" : item.start(3) >= 0 ? "Chinese" : item.group();
    }
}
