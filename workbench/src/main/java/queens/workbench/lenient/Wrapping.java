package queens.workbench.lenient;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.workbench.lenient.AnswerItems.Item;

/** What is left of one output once a placing has taken the answer out. */
final class Wrapping {
    private static final int LABEL_LENGTH = 40;
    private static final Pattern LABEL = Pattern.compile("(?:" + AnswerItems.WORD + "|\\p{IsHan})?\\P{L}*+\\z");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,，、/|;；]*+");
    private static final Pattern OR = Pattern.compile("(?i)\\A\\P{L}*+(?:or|或者?+|还是)\\P{L}*+");
    private static final Pattern NEGATION = Pattern.compile(
            "(?i)(?<![a-z])(?:no[tn]?|never|neither|cannot|false|(?:is|are|does|do|ca|was)nt)(?![a-z])|n['’]t|[不非没无未]|(?<!是)否|!=|≠");

    final PrintedOutput printed;
    private final BitSet answer = new BitSet();

    /**
     * An item that is not the answer's, but could be taken for it.
     *
     * @param index its place among the output's items
     * @param before the text since the last value, cut to a label's length
     * @param after the text that follows it, cut likewise
     * @param label the last word before it, with the signs between them
     */
    record Value(Item item, int index, String before, String after, String label) {}

    /** The placing must fit the output. */
    Wrapping(PrintedOutput printed, Placing placing) {
        this.printed = printed;
        for (int part = 0; part < printed.answer().count(); part++) {
            answer.set(placing.index(part, printed));
        }
    }

    /** The output with a line end in place of each of the answer's items. */
    String text() {
        return textBetween(0, printed.output().text().length());
    }

    /** In order. The items that are {@code fixedText} are labels, and no values. */
    List<Value> values(Predicate<Item> fixedText) {
        String text = printed.output().text();
        List<Value> values = new ArrayList<>();
        Map<String, String> labels = new HashMap<>();
        int lastEnd = 0;
        for (int i = 0; i < printed.output().count(); i++) {
            Item item = printed.output().items().get(i);
            if (!answer.get(i) && fixedText.test(item)) {
                continue;
            }
            if (!answer.get(i)) {
                String before = text.substring(Math.max(lastEnd, item.start() - LABEL_LENGTH), item.start());
                String after = text.substring(item.end(), Math.min(text.length(), item.end() + LABEL_LENGTH));
                values.add(new Value(item, i, before, after, labels.computeIfAbsent(before, Wrapping::lastWord)));
            }
            lastEnd = item.end();
        }
        return values;
    }

    boolean followsTheAnswer(Value value) {
        return value.index() >= answer.length();
    }

    /** Whether an answer in words is denied: on its line, but not in a prompt before it. */
    boolean denies() {
        if (!printed.answer().hasWords()) {
            return false;
        }
        String text = printed.output().text();
        int start = printed.output().items().get(answer.nextSetBit(0)).start();
        int clause = "\n:?：？"
                .chars()
                .map(end -> text.lastIndexOf(end, start - 1) + 1)
                .max()
                .orElseThrow();
        int lineEnd = text.indexOf(
                '\n', printed.output().items().get(answer.length() - 1).end());
        return NEGATION.matcher(textBetween(clause, lineEnd < 0 ? text.length() : lineEnd))
                .find();
    }

    /** Whether a value is offered in place of the answer, as in "92 or 184". */
    boolean isAlternative(Value value) {
        return gapsToTheAnswer(value).anyMatch(gap -> OR.matcher(gap).matches());
    }

    /** Whether nothing sets a value apart from the answer, so that it reads as one more part of it. */
    boolean isBare(Value value, Vocabulary vocabulary) {
        int first = answer.nextSetBit(0);
        String ownGap = first >= 0 && answer.get(first + 1)
                ? printed.output().gapBefore(first + 1).strip()
                : "";
        // Between two of the answer's items, a value may start the next one's label, as the 5 in "3 + 4 = 7, 5 + 6 =
        // 11".
        boolean inner = value.index() > first && !followsTheAnswer(value);
        return gapsToTheAnswer(value)
                .filter(gap -> !inner || answer.get(value.index() + 1))
                .anyMatch(gap -> (SEPARATOR.matcher(gap).matches()
                                || gap.strip().equals(ownGap))
                        && !(gap.contains("\n") && isOnALineOfText(value, vocabulary) && !continuesAColumn(value)));
    }

    boolean isOnALineOfText(Value value, Vocabulary vocabulary) {
        return AnswerItems.in(printed.output().lineOf(value.item()))
                .anyMatch(item -> item.isWord() && !vocabulary.has(item));
    }

    /** Chinese has no spaces, so the 数 of 该数 is known from the 数 of 素数 only by the character beside it. */
    boolean isAnswerLike(Value value, Vocabulary vocabulary) {
        Item item = value.item();
        return vocabulary.has(item)
                && Stream.of(value.index() - 1, value.index() + 1)
                        .flatMap(index -> printed.output().at(index).stream())
                        .filter(other -> other.kind() == AnswerItems.Kind.CHINESE && item.kind() == other.kind())
                        .filter(other -> other.end() == item.start() || other.start() == item.end())
                        .allMatch(vocabulary::has);
    }

    private static String lastWord(String text) {
        Matcher label = LABEL.matcher(text);
        return label.find() ? label.group().replaceAll("\\s", "") : "";
    }

    private boolean continuesAColumn(Value value) {
        return value.item().isNumber()
                && answer.get(answer.nextSetBit(0) + 1)
                && printed.answer().text().strip().contains("\n");
    }

    private Stream<String> gapsToTheAnswer(Value value) {
        int index = value.index();
        return Stream.concat(
                index > 0 && answer.get(index - 1) ? Stream.of(printed.output().gapBefore(index)) : Stream.empty(),
                answer.get(index + 1) ? Stream.of(printed.output().gapBefore(index + 1)) : Stream.empty());
    }

    private String textBetween(int from, int to) {
        String text = printed.output().text();
        StringBuilder left = new StringBuilder();
        int copied = from;
        for (int i = answer.nextSetBit(0); i >= 0; i = answer.nextSetBit(i + 1)) {
            Item item = printed.output().items().get(i);
            left.append(text, copied, item.start()).append('\n');
            copied = item.end();
        }
        return left.append(text, copied, to).toString();
    }
}
