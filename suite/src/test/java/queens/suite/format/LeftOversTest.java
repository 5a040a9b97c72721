package queens.suite.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import queens.suite.FileTree;

class LeftOversTest {
    @Test
    void aKeyOrFileThatIsNeitherUsedNorHarmlessIsNamed() throws IOException {
        String yaml =
                "name: a\ncredits: {author: b}\nlimits: {time: 1, output: 2}\ncases: [{in: x, weight: 3}]\nloop: &l {self: *l}\nempty:\n";
        Layout layout = new Layout(
                FileTree.of(Map.of(
                        "p.yaml",
                        yaml.getBytes(UTF_8),
                        "hook.py",
                        new byte[0],
                        "notes.md",
                        new byte[0],
                        "viz/draw.py",
                        new byte[0])),
                "");
        Settings settings = layout.settings(layout.file("p.yaml")).harmless("credits");
        settings.get("name");
        settings.get("loop").get("self");
        settings.get("cases").items().forEach(test -> test.get("in"));
        layout.settings(layout.file("p.yaml")).get("limits").get("time");
        layout.harmless("viz/.*");
        layout.noteLeftOvers(false);
        assertThat(layout.notes())
                .singleElement()
                .asString()
                .endsWith(": limits.output (p.yaml), cases.weight (p.yaml), hook.py");
    }
}
