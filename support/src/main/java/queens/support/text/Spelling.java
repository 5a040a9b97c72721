package queens.support.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that was probably meant. */
public final class Spelling {
    private static final int LONGEST = 60;

    private Spelling() {}

    /** The word that the fewest slips lead to, if that is at most one slip for three letters. Letter case is no slip. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        if (typed.length() > LONGEST) {
            return Optional.empty();
        }
        String plain = typed.toLowerCase(Locale.ROOT);
        return words.stream()
                .filter(word -> slips(plain, word) <= Math.max(1, word.length() / 3))
                .min(Comparator.comparingInt(word -> slips(plain, word)));
    }

    /** A slip adds, drops or changes a letter, or swaps two. */
    private static int slips(String one, String other) {
        int[][] least = new int[one.length() + 1][other.length() + 1];
        for (int i = 0; i <= one.length(); i++) {
            for (int j = 0; j <= other.length(); j++) {
                least[i][j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                Math.min(least[i - 1][j], least[i][j - 1]) + 1,
                                least[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && one.charAt(i - 1) == other.charAt(j - 2)
                        && one.charAt(i - 2) == other.charAt(j - 1)) {
                    least[i][j] = Math.min(least[i][j], least[i - 2][j - 2] + 1);
                }
            }
        }
        return least[one.length()][other.length()];
    }
}
