package queens.spec.draw;

/** Draws words in a shape. */
final class WordShapes {
    private static final int LONGEST_PERIOD = 5;
    private static final int RARELY = 20;

    private WordShapes() {}

    static String draw(Shape.Words shape, String alphabet, int length, Dice dice) {
        int letters = alphabet.length();
        int period = shape == Shape.Words.PERIODIC ? 2 + dice.below(LONGEST_PERIOD - 1) : length;
        char[] word = new char[length];
        for (int at = 0; at < length; at++) {
            word[at] = switch (shape) {
                case RANDOM -> alphabet.charAt(dice.below(letters));
                case ONE_LETTER -> alphabet.charAt(0);
                case LAST_LETTER -> alphabet.charAt(letters - 1);
                case PERIODIC ->
                    at >= period ? word[at - period] : alphabet.charAt(at < 2 ? at % letters : dice.below(letters));
                case PALINDROME -> 2 * at >= length ? word[length - 1 - at] : alphabet.charAt(dice.below(letters));
                case THUE_MORSE -> alphabet.charAt(Integer.bitCount(at) % 2 % letters);
                case TWO_LETTERS -> alphabet.charAt(dice.below(2) % letters);
                case MOSTLY_ONE_LETTER ->
                    alphabet.charAt(dice.oneIn(Math.min(RARELY, length + 2)) ? dice.below(letters) : 0);
            };
        }
        return new String(word);
    }
}
