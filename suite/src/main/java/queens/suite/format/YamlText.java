package queens.suite.format;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Constant;

/**
 * Gives SnakeYAML a whole text at once. Its own reader copies the word that it is in for each further 1,024 characters,
 * so the time for a long word, such as an image in a statement, grows with the square of its length.
 */
final class YamlText extends StreamReader {
    private final String name;
    private final int[] text;
    private int at;
    private int documentStart;
    private int line;
    private int column;

    YamlText(String name, String text) {
        super("");
        this.name = name;
        this.text = text.codePoints().toArray();
        for (int i = 0; i < this.text.length; i++) {
            if (!isPrintable(this.text[i])) {
                throw new ReaderException(name, i, this.text[i], "special characters are not allowed");
            }
        }
    }

    @Override
    public Mark getMark() {
        return new Mark(name, at, line, column, text, at);
    }

    @Override
    public void forward(int length) {
        for (int end = Math.min(text.length, at + length); at < end; at++) {
            if (Constant.LINEBR.has(text[at]) || (text[at] == '\r' && peek(1) != '\n')) {
                line++;
                column = 0;
            } else if (text[at] != 0xFEFF) {
                column++;
            }
        }
    }

    @Override
    public int peek() {
        return peek(0);
    }

    @Override
    public int peek(int ahead) {
        return at + ahead < text.length ? text[at + ahead] : 0;
    }

    @Override
    public String prefix(int length) {
        return new String(text, at, Math.min(length, text.length - at));
    }

    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        forward(length);
        return prefix;
    }

    @Override
    public int getIndex() {
        return at;
    }

    @Override
    public int getLine() {
        return line;
    }

    @Override
    public int getColumn() {
        return column;
    }

    @Override
    public int getDocumentIndex() {
        return at - documentStart;
    }

    @Override
    public void resetDocumentIndex() {
        documentStart = at;
    }
}
