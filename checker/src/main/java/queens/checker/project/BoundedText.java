package queens.checker.project;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.Message;

/**
 * Text that a regular expression may read only so many times over. A languages file can hold any expression, and one
 * that backtracks would otherwise let a single hand-in stop a class.
 */
public final class BoundedText implements CharSequence {
    private static final int READS_PER_CHARACTER = 100;
    private static final int READS_FOR_ANY_TEXT = 20_000_000;

    private final String text;
    private final Pattern pattern;
    private long readsLeft;

    /** The expression needed too many steps. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Pattern pattern;

        private Exhausted(Pattern pattern) {
            this.pattern = pattern;
        }

        public Message message() {
            return Message.of("languages.slow-pattern", pattern);
        }
    }

    private BoundedText(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        this.readsLeft = READS_FOR_ANY_TEXT + (long) READS_PER_CHARACTER * text.length();
    }

    public static Matcher matcher(Pattern pattern, String text) {
        return pattern.matcher(new BoundedText(pattern, text));
    }

    @Override
    public char charAt(int index) {
        if (--readsLeft < 0) {
            throw new Exhausted(pattern);
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
