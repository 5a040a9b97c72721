package queens.problem.family;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Arrays;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.support.Message;

/** Tokens decide the verdict, and a note warns that the original judge also compares the spaces. */
final class TokensWithSpacingNote implements Comparison {
    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException {
        Outcome outcome = TOKENS.compare(input, answer, output);
        if (outcome.verdict() != Verdict.AC) {
            return outcome;
        }
        String expected = new String(answer, ISO_8859_1);
        int at = Arrays.mismatch(
                answer, new String(output, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
        if (at < 0) {
            return outcome;
        }
        long line = 1 + expected.substring(0, at).chars().filter(c -> c == '\n').count();
        return new Outcome(Verdict.AC, Message.of("problem.spacing", line));
    }
}
