package queens.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import queens.testing.Repetitive;

class LongInputTest {
    @Property(seed = "11", tries = 60)
    void theBoardIsReadOrTheErrorIsShort(@ForAll(supplier = Repetitive.class) String text, @ForAll boolean before) {
        Board board = Board.open(4);
        byte[] bytes = (before ? text + "\n" + board : board + text).getBytes(UTF_8);
        try {
            assertThat(BoardParser.parse(bytes, "f", Problem.TWO_N_QUEENS).board())
                    .isEqualTo(board);
        } catch (BoardFormatException e) {
            assertThat(e.getMessage()).startsWith("f:").hasSizeLessThan(300);
        }
    }
}
