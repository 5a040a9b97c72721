package queens.board;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;

class BoardParserTest {
    private static final String CLEAN = "4\n1 0 1 1\n1 1 1 1\n0 1 1 1\n1 1 1 0\n";
    private static final Board BOARD = Board.of(4, (r, c) -> !Set.of(1, 8, 15).contains(r * 4 + c));

    static Stream<byte[]> savedForms() {
        var texts = Stream.of(
                CLEAN.replace("\n", " \n"),
                CLEAN.replace(" ", "  "),
                CLEAN.replace(' ', '\t'),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                "\uFEFF" + CLEAN,
                CLEAN.strip(),
                "\n" + CLEAN.replace("\n", "\n\n"),
                CLEAN.replace('\n', ' '),
                CLEAN.replace(" ", ""),
                "4 1011 1111 0111 1110",
                "4\n" + CLEAN.substring(2).replace('\n', ' '),
                CLEAN.replace(' ', ',').replace("4\n", "4,,,\n") + ",,,\n",
                CLEAN.replace(' ', ';').replace("\n", ";;\n"),
                CLEAN.replace(' ', ',').replaceAll("\\d", "\"$0\""),
                CLEAN.replace(' ', '\u00A0'),
                CLEAN.replace(' ', '\u3000'),
                CLEAN.replace('1', '１').replace('0', '０').replace('4', '４'),
                "Sample 1\n" + CLEAN,
                "样例输入\n" + CLEAN,
                CLEAN.substring(2),
                "Board\n" + CLEAN.substring(2),
                CLEAN + "\u001A");
        return Stream.concat(
                texts.map(text -> text.getBytes(UTF_8)),
                Stream.of(
                        ("\uFEFF" + CLEAN).getBytes(UTF_16LE),
                        ("\uFEFF" + CLEAN).getBytes(UTF_16BE),
                        CLEAN.getBytes(UTF_16LE),
                        CLEAN.getBytes(UTF_16BE),
                        ("样例输入\r\n" + CLEAN.replace(' ', '\u3000')).getBytes(Fixtures.GBK)));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aSavedFormIsTheSameBoardButUntidy(byte[] bytes) throws Exception {
        assertThat(BoardParser.parse(bytes, "f", Problem.TWO_N_QUEENS).board()).isEqualTo(BOARD);
        assertThat(Validation.of(bytes, "f", Problem.TWO_N_QUEENS, 8))
                .isInstanceOfSatisfying(
                        Validation.Untidy.class,
                        untidy -> assertThat(untidy.input().canonicalText()).isEqualTo(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | f:1:1: expected the size n, found an empty file
            2/1 1             | f:3:1: expected row 2 of 2, found the end of the file
            2/1 1/1 1/1 1     | f:4:1: expected the end of the file after 2 rows, found a surplus row
            2/1 1 1/1         | f:2:5: expected 2 cells in row 1, found 3
            2/1 1/1           | f:3:2: expected 2 cells in row 2, found 1
            2/1 2/1 1         | f:2:3: expected 0 or 1, found "2"
            2/1x/11           | f:2:2: expected 0 or 1, found "x"
            2/1,,1/1,1        | f:2:3: expected 0 or 1, found an empty cell
            4                 | f:2:1: expected 4 rows of 4 cells, found a size with no board
            1                 | f:2:1: expected 1 rows of 1 cells, found a size with no board
            17/1              | f:1:1: expected a size from 1 to 16 for 2n-queens, found "17"
            0                 | f:1:1: expected a size from 1 to 16
            -4                | f:1:1: expected a size from 1 to 16
            99999999999999999 | f:1:1: expected a size from 1 to 16
            101/111/111       | f:1:1: expected a size from 1 to 16 for 2n-queens, found "101" (rows without
            2 1 1 1           | f:1:8: expected 4 cells for n = 2, found 3
            2 1 1 l 1         | f:1:7: expected 0 or 1, found "l"
            1 1 1/1 1 1       | f:3:1: expected row 3 of 3
            1 1 l/1 1/1 1     | f:1:5: expected 0 or 1, found "l"
            n = 3/1 1/1 1     | f:2:1: expected 3 cells in row 1, as the title says, found 2
            """)
    void neverGuesses(String text, String message) {
        byte[] bytes = text.replace('/', '\n').getBytes(UTF_8);
        assertThatThrownBy(() -> BoardParser.parse(bytes, "f", Problem.TWO_N_QUEENS))
                .hasMessageStartingWith(message);
        assertThat(Validation.of(bytes, "f", Problem.TWO_N_QUEENS, 16)).isInstanceOf(Validation.Invalid.class);
    }

    @Test
    void nQueensTakesASizeAloneOrABoard() throws Exception {
        assertThat(BoardParser.parse("20".getBytes(UTF_8), "f", Problem.N_QUEENS))
                .isEqualTo(new Input(Board.open(20), true));
        assertThat(Validation.of(CLEAN.getBytes(UTF_8), "f", Problem.N_QUEENS, 8))
                .isEqualTo(new Validation.Canonical(new Input(BOARD, false)));
        assertThatThrownBy(() -> BoardParser.parse("21".getBytes(UTF_8), "f", Problem.N_QUEENS))
                .hasMessageContaining("1 to 20");
    }

    @Test
    void anEndlessStreamIsRefused() {
        var endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                return length;
            }
        };
        assertThatThrownBy(() -> BoardParser.read(endless, "f", Problem.N_QUEENS))
                .hasMessageContaining("1 MiB");
    }

    @Test
    void strictModeNamesTheFirstStrayByteAndHoldsTheBound() {
        assertThat(Validation.of("2\n1 1 \n1 1\n".getBytes(UTF_8), "f", Problem.TWO_N_QUEENS, 8))
                .isInstanceOfSatisfying(Validation.Untidy.class, untidy -> {
                    assertThat(untidy.input()).isEqualTo(new Input(Board.open(2), false));
                    assertThat(untidy.why()).hasToString("f:2:4: expected a line end (LF), found a space");
                });
        assertThat(Validation.of(CLEAN.getBytes(UTF_8), "f", Problem.TWO_N_QUEENS, 3))
                .isInstanceOf(Validation.Invalid.class);
    }

    @Property(seed = "1", tries = 200)
    void printingAndParsingAreInverse(@ForAll @IntRange(min = 1, max = 16) int size, @ForAll long seed)
            throws Exception {
        var random = new Random(seed);
        var board = Board.of(size, (r, c) -> random.nextBoolean());
        assertThat(BoardParser.parse(board.toString().getBytes(UTF_8), "f", Problem.TWO_N_QUEENS)
                        .board())
                .isEqualTo(board);
        for (var symmetry : Symmetry.values()) {
            assertThat(board.transform(symmetry).representative()).isEqualTo(board.representative());
        }
    }

    @Test
    void theEightSymmetriesDiffer() {
        assertThat(Arrays.stream(Symmetry.values()).map(BOARD::transform)).doesNotHaveDuplicates();
        assertThat(Symmetry.TURN_RIGHT.apply(new Cell(0, 1), 4)).isEqualTo(new Cell(1, 3));
    }

    @Test
    void anErrorCanBeReadInChinese() {
        assertThatThrownBy(() -> BoardParser.parse("2\n1 1\n1 x\n".getBytes(UTF_8), "f", Problem.DEFAULT))
                .isInstanceOfSatisfying(
                        BoardFormatException.class,
                        e -> assertThat(e.message().in(Locale.CHINESE)).isEqualTo("f:3:3：应为 0 或 1，实际为“x”"));
    }
}
