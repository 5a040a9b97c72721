package queens.suite.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import queens.suite.Content;
import queens.suite.FileTree;

class FileLimitsTest {
    private static FileTree.Entry file(String name, String text) {
        return new FileTree.Entry(name, text.getBytes(UTF_8).length, Content.of(text), Optional.empty());
    }

    private static Settings read(String name, String text) throws IOException {
        return Settings.read(Optional.of(file(name, text)));
    }

    @Test
    void oneWordMayFillAYamlFile() throws IOException {
        String word = "x".repeat((4 << 20) - 3);
        assertThat(read("a.yaml", "k: " + word).get("k").text().length()).isEqualTo(word.length());
    }

    @Test
    void aFilePastItsLimitIsRefusedUnread() {
        Content unread = () -> {
            throw new AssertionError("it was read");
        };
        assertThatThrownBy(() -> Settings.read(
                        Optional.of(new FileTree.Entry("a.yml", (4 << 20) + 1, unread, Optional.empty()))))
                .hasMessageContainingAll("a.yml", "4 MiB");
        assertThatThrownBy(() -> Settings.read(
                        Optional.of(new FileTree.Entry("a.json", (16 << 20) + 1, unread, Optional.empty()))))
                .hasMessageContainingAll("a.json", "16 MiB");
    }

    @Test
    void aliasesCannotMakeAHugeText() throws IOException {
        Settings settings = read("a.yaml", "a: &a " + "x".repeat(10_000) + "\nb: [" + "*a, ".repeat(2000) + "]");
        assertThatThrownBy(() -> settings.get("b").text()).hasMessageContaining("16 MiB");
    }

    @Test
    void xmlHasALimitOfElements() throws IOException {
        assertThat(Xml.read(file("a.xml", "<a>" + "<b/>".repeat(499_999) + "</a>"))
                        .select("> a > b")
                        .size())
                .isEqualTo(499_999);
        assertThatThrownBy(() -> Xml.read(file("a.xml", "<a>" + "<b/>".repeat(500_000) + "</a>")))
                .hasMessageContainingAll("a.xml", "500000 elements");
    }

    @Test
    void aControlCharacterInYamlIsRefused() {
        assertThatThrownBy(() -> read("a.yaml", "k: a\1")).hasMessageContainingAll("a.yaml", "special characters");
    }

    @Test
    void yamlIsParsedAsWithTheLibrarysOwnReader() {
        List<String> pieces = List.of(
                "a", "题😀", ": ", "\n", "\r\n", "\n  ", "- ", "|\n ", ">\n ", "'", "\"", "\\n", "[", "]", ", ", " #",
                "---\n", "&a ", "*a");
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
            assertThat(events(new YamlText("'string'", text.toString())))
                    .as(text.toString())
                    .isEqualTo(events(new StreamReader(text.toString())));
        }
    }

    private static List<String> events(StreamReader reader) {
        List<String> events = new ArrayList<>();
        try {
            ParserImpl parser = new ParserImpl(reader, new LoaderOptions());
            while (parser.peekEvent() != null) {
                Event event = parser.getEvent();
                events.add(event + " " + event.getEndMark().getLine() + ":"
                        + event.getEndMark().getColumn());
            }
        } catch (YAMLException e) {
            events.add(e.getClass().getName());
        }
        return events;
    }
}
