package queens.workbench.export.program;

import java.nio.charset.StandardCharsets;

/**
 * What the answers are like, which tells when two comparisons come to the same.
 *
 * @param letters whether any has a letter. If none has, ignoring case changes nothing
 * @param mostWords the most tokens in one, counted up to 2
 * @param severalLines whether any has tokens on more than one line
 */
public record AnswerTraits(boolean letters, int mostWords, boolean severalLines, int mostBytes) {
    public static final AnswerTraits NONE = new AnswerTraits(false, 0, false, 0);

    public AnswerTraits with(byte[] answer) {
        String text = new String(answer, StandardCharsets.ISO_8859_1).strip();
        int words = text.isEmpty() ? 0 : text.chars().anyMatch(Character::isWhitespace) ? 2 : 1;
        return new AnswerTraits(
                letters || text.chars().anyMatch(character -> character < 128 && Character.isLetter(character)),
                Math.max(mostWords, words),
                severalLines || text.contains("\n"),
                Math.max(mostBytes, answer.length));
    }
}
