package queens.problem;

import java.util.List;

/** A statement in one language: a title, then three headed sections of plain paragraphs that need no escaping. */
public record Statement(String title, List<Section> sections, String sampleHeading) {
    public record Section(String heading, List<String> paragraphs) {}
}
