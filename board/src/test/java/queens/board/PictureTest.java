package queens.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static final Board BOARD = Board.open(4).with(new Cell(0, 0), false);
    private static final Optional<Solution> SOLUTION = Optional.of(
            new Solution(new Placement(List.of(1, 3, 0, 2)), Optional.of(new Placement(List.of(2, 0, 3, 1)))));

    @Test
    void textTellsEverythingApartWithoutColour() {
        assertThat(new Picture(BOARD, SOLUTION, Optional.empty(), false).text())
                .isEqualTo("# B W .\nW . . B\nB . . W\n. W B .\n");
    }

    @Test
    void svgIsWellFormedAndHasWhatWasAskedFor() throws Exception {
        String svg = new Picture(BOARD, SOLUTION, Optional.of(new Cell(0, 1)), true).svg();
        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        var paths = document.getElementsByTagName("path");
        var kinds = IntStream.range(0, paths.getLength())
                .mapToObj(i -> ((org.w3c.dom.Element) paths.item(i)).getAttribute("class"))
                .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
        assertThat(kinds).containsAllEntriesOf(Map.of("black", 4L, "white", 4L, "attack", 5L));
        assertThat(svg).contains("d=\"M0 0h40v40h-40z\"", "d=\"M60 20l80 80\"", ">-3<", ">8<");
    }

    @Test
    void theWordsFollowTheLocale() {
        var picture = new Picture(Board.open(4), Optional.empty(), Optional.empty(), true);
        assertThat(picture.svg()).contains("\"4 by 4 board with 0 blocked cells\"", "; row &#8722; column<");
        assertThat(picture.svg(Locale.CHINESE)).contains("0 个禁放格", "行 + 列").doesNotContain("column");
    }
}
