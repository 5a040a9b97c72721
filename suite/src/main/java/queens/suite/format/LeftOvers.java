package queens.suite.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Names what a package has that its reader has neither used nor called harmless, so that no setting is dropped in silence. */
final class LeftOvers {
    private static final int MOST_NAMED = 10;

    /** Text and pictures for people, and what editors and queens leave behind. */
    private static final Pattern FOR_PEOPLE = Pattern.compile(
            "(?is)\\A(?:.*\\.(md|txt|pdf|tex|html?|css|docx?|png|jpe?g|gif|svg|desc|hint|log|bak\\d*)|(.*/)?(readme|licen[cs]e|copying)[^/]*+)");

    /** Among bare tests only a file of settings is worth a word: sources and notes lie beside tests all the time. */
    private static final Pattern SETTINGS = Pattern.compile("(?is)\\A.*\\.(ya?ml|ini|conf|cfg|toml|properties)");

    private final Map<String, Settings> settings = new LinkedHashMap<>();
    private final Set<Content> used = new HashSet<>();
    private final List<Pattern> harmless = new ArrayList<>(List.of(FOR_PEOPLE));
    private final Set<String> others = new LinkedHashSet<>();

    /** Each file is read once, so that all its readers' marks add up. */
    Settings read(Optional<FileTree.Entry> file, Settings.Yaml version) throws IOException {
        if (file.isPresent() && !settings.containsKey(file.get().name())) {
            use(file.get());
            settings.put(file.get().name(), Settings.read(file, version));
        }
        return file.map(entry -> settings.get(entry.name())).orElse(Settings.NONE);
    }

    void use(FileTree.Entry file) {
        used.add(file.content());
    }

    void allow(String files) {
        harmless.add(Pattern.compile(files, Pattern.DOTALL));
    }

    void add(String name) {
        others.add(name);
    }

    /** {@code bare} tests have no file that describes them. */
    Optional<Message> note(Layout layout, boolean bare) {
        ProblemParts parts = layout.parts().build();
        Stream.concat(
                        layout.tests().stream().flatMap(test -> Stream.of(test.input(), test.answer())),
                        layout.examples().values().stream().map(FileTree.Entry::content))
                .map(layout.origins()::originalOf)
                .forEach(used::add);
        Stream.of(Part.values()).forEach(part -> used.addAll(layout.origins().filesOf(part, parts)));
        Stream.concat(
                        Stream.concat(
                                        parts.interaction().map(Interaction::program).stream(),
                                        parts.recipes().values().stream()
                                                .flatMap(recipe -> recipe.generator().stream()))
                                .flatMap(program -> program.files().stream()),
                        parts.graders().stream().flatMap(grader -> grader.files().stream()))
                .map(file -> layout.origins().originalOf(file.content()))
                .forEach(used::add);
        List<String> left = new ArrayList<>();
        settings.forEach(
                (file, values) -> values.leftOver().forEach(key -> left.add(key + " (" + Names.fileName(file) + ")")));
        left.addAll(others);
        for (FileTree.Entry file : layout.filesIn("")) {
            if (!used.contains(layout.origins().originalOf(file.content()))
                    && !file.name().startsWith("submissions/")
                    && (!bare || SETTINGS.matcher(file.name()).matches())
                    && harmless.stream()
                            .noneMatch(pattern -> pattern.matcher(file.name()).matches())) {
                left.add(file.name());
            }
        }
        Message first = Messages.list(left.stream()
                .limit(MOST_NAMED)
                .map(name -> Excerpt.line(name, 100))
                .toList());
        return left.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "package.left-over",
                        left.size() > MOST_NAMED
                                ? Message.of("package.left-more", first, left.size() - MOST_NAMED)
                                : first));
    }
}
