package queens.workbench.lenient;

import queens.support.text.TestText;

/** One output beside its test, both as {@link AnswerItems}. */
record PrintedOutput(AnswerItems input, AnswerItems answer, AnswerItems output) {
    /** Enough for any rule to reach. */
    static PrintedOutput of(byte[] input, byte[] answer, byte[] output, AnswerItems.Alphabet alphabet) {
        AnswerItems expected = new AnswerItems(TestText.of(answer), alphabet, Integer.MAX_VALUE);
        int reach = expected.count() * Placing.MAX_STEP + Placing.MAX_SKIPPED + 2;
        return new PrintedOutput(
                new AnswerItems(TestText.of(input), alphabet, reach + 200),
                expected,
                new AnswerItems(TestText.of(output), alphabet, reach));
    }
}
