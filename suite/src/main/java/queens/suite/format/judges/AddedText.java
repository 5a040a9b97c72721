package queens.suite.format.judges;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Part;
import queens.support.Lists;

/** The text that HUSTOJ and QDUOJ put before and after a submission. A language that has none is built as it is. */
final class AddedText {
    private final Map<String, String> before = new TreeMap<>();
    private final Map<String, String> after = new TreeMap<>();
    private final Layout layout;

    AddedText(Layout layout) {
        this.layout = layout;
    }

    /** {@code place} is {@code prepend} or {@code append}. */
    void add(String place, String language, String text) {
        if (text.isBlank()) {
            return;
        }
        Programs.extensionOf(language)
                .ifPresentOrElse(
                        extension -> (place.equals("prepend") ? before : after).put(extension, text + "\n"),
                        () -> layout.leftOver(place + " (" + language + ")"));
    }

    void finish() {
        List<GraderCode> graders = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .map(extension -> new GraderCode(
                        Set.of(extension),
                        List.of(),
                        before.getOrDefault(extension, ""),
                        after.getOrDefault(extension, "")))
                .toList();
        if (!graders.isEmpty()) {
            layout.origins().addKeys(Part.CHECKER, "prepend", "append", "template");
            layout.parts().graders = Lists.concat(graders, List.of(new GraderCode(Set.of(), List.of(), "", "")));
        }
    }
}
