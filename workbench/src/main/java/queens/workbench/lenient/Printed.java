package queens.workbench.lenient;

import queens.support.text.TestText;

/** One output beside its test, both as {@link Items}. */
record Printed(Items input, Items answer, Items output) {
    /** Enough for any rule to reach. */
    static Printed of(byte[] input, byte[] answer, byte[] output, Items.Alphabet alphabet) {
        Items expected = new Items(TestText.of(answer), alphabet, Integer.MAX_VALUE);
        int reach = expected.count() * Placing.MAX_STEP + Placing.MAX_SKIPPED + 2;
        return new Printed(
                new Items(TestText.of(input), alphabet, reach + 200),
                expected,
                new Items(TestText.of(output), alphabet, reach));
    }
}
