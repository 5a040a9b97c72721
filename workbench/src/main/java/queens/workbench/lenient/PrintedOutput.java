package queens.workbench.lenient;

import java.util.List;
import java.util.Optional;
import queens.support.text.TestText;
import queens.workbench.lenient.AnswerItems.Item;

/** One output beside its test. The output has only the items that could be in the answer. */
record PrintedOutput(String input, AnswerItems answer, AnswerItems output) {
    /** How many items may be forgiven, besides the labels of the answer's own. */
    static final int MAX_FORGIVEN = 2000;

    /** Empty if it has too much to forgive. */
    static Optional<PrintedOutput> of(byte[] input, byte[] answer, byte[] output, Vocabulary vocabulary) {
        String answerText = TestText.of(answer);
        AnswerItems expected =
                new AnswerItems(answerText, AnswerItems.in(answerText).toList());
        long most = (long) expected.count() * Placing.MAX_STEP + MAX_FORGIVEN;
        String text = TestText.of(output);
        List<Item> items = AnswerItems.in(text)
                .filter(vocabulary.itemsLike(expected))
                .limit(most + 1)
                .toList();
        return items.size() > most
                ? Optional.empty()
                : Optional.of(new PrintedOutput(TestText.of(input), expected, new AnswerItems(text, items)));
    }

    /** How many of the answer's first items the output has, at every {@code step}th place from {@code first}. */
    int agreement(int first, int step) {
        int same = 0;
        while (same < answer.count()
                && output.at(first + same * step)
                        .map(Item::text)
                        .equals(answer.at(same).map(Item::text))) {
            same++;
        }
        return same;
    }
}
