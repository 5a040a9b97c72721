package queens.spec.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import queens.spec.model.Domain;
import queens.spec.model.Num;

/** An input that is being written, with single spaces between the tokens of a line. */
public final class InputText {
    private final StringBuilder text = new StringBuilder();
    private boolean lineStarted;

    public void add(Object value, Domain domain) {
        if (value instanceof Num number && number.isSmall() && domain.decimals == 0) {
            add("");
            text.append(number.toLong());
        } else {
            add(domain.text(value));
        }
    }

    public void add(String token) {
        if (lineStarted) {
            text.append(' ');
        }
        text.append(token);
        lineStarted = true;
    }

    public void endLine() {
        text.append('\n');
        lineStarted = false;
    }

    public int length() {
        return text.length();
    }

    /** Goes back to the start of a line. */
    public void cutTo(int length) {
        text.setLength(length);
        lineStarted = false;
    }

    public byte[] bytes() {
        return text.toString().getBytes(ISO_8859_1);
    }
}
