package queens.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TableTest {
    private static String printed(int columns) {
        var out = new ByteArrayOutputStream();
        var terminal = new Terminal(
                InputStream.nullInputStream(), out, out, new Terminal.Screen(true, false, false, columns, UTF_8));
        new Table("ll")
                .row("学生", "its outputs match a program that counts one colour")
                .row("a", "")
                .print(terminal);
        terminal.flush();
        return out.toString(UTF_8);
    }

    @Test
    void theLastColumnWrapsUnderItself() {
        assertThat(printed(40)).isEqualTo("  学生  its outputs match a program that\n        counts one colour\n  a\n");
        assertThat(printed(0)).hasLineCount(2).isEqualTo(printed(20));
    }
}
