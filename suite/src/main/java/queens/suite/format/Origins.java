package queens.suite.format;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.StatementFile;

/** Which files and keys of a package each part was read from, so that a copy can say what it leaves behind. */
public final class Origins {
    private final Map<Content, Content> originals = new HashMap<>();
    private final Map<Part, Set<Content>> files = new EnumMap<>(Part.class);
    private final Map<Part, Set<String>> keys = new EnumMap<>(Part.class);

    private final Set<String> exampleKeys = new HashSet<>();
    private Optional<Element> fpsItem = Optional.empty();

    /** The element that the problem was read from, if it is in an FPS file. */
    public Optional<Element> fpsItem() {
        return fpsItem;
    }

    public void setFpsItem(Element item) {
        fpsItem = Optional.of(item);
    }

    /** Records a key all of whose programs became examples. */
    public void addExampleKey(String name) {
        exampleKeys.add(name);
    }

    public Set<String> exampleKeys() {
        return exampleKeys;
    }

    /** Records that some content is an edited form of a file's, and returns it. */
    public Content edited(Content original, Content edited) {
        originals.put(edited, originalOf(original));
        return edited;
    }

    public Content originalOf(Content content) {
        return originals.getOrDefault(content, content);
    }

    public void addFile(Part part, Content file) {
        files.computeIfAbsent(part, any -> new HashSet<>()).add(file);
    }

    /** A key may also be the name of an XML element. */
    public void addKeys(Part part, String... names) {
        keys.computeIfAbsent(part, any -> new HashSet<>()).addAll(List.of(names));
    }

    public Set<String> keysOf(Part part) {
        return keys.getOrDefault(part, Set.of());
    }

    /** The files that hold a part, as the tree has them. */
    public List<Content> filesOf(Part part, ProblemParts parts) {
        Stream<Content> own = part == Part.STATEMENT
                ? parts.statements().stream().map(StatementFile::content)
                : programs(part, parts)
                        .flatMap(program -> program.files().stream())
                        .map(FileTree.Entry::content);
        if (part == Part.CHECKER) {
            Stream<FileTree.Entry> harness = Stream.concat(
                    parts.interaction().stream().flatMap(talk -> talk.program().files().stream()),
                    parts.graders().stream().flatMap(grader -> grader.files().stream()));
            own = Stream.concat(own, harness.map(FileTree.Entry::content));
        }
        return Stream.concat(own, files.getOrDefault(part, Set.of()).stream())
                .map(this::originalOf)
                .toList();
    }

    private static Stream<SetterProgram> programs(Part part, ProblemParts parts) {
        return switch (part) {
            case CHECKER ->
                parts.allCheckers()
                        .flatMap(spec -> spec instanceof CheckerSpec.Custom custom
                                ? Stream.of(custom.program())
                                : Stream.empty());
            case VALIDATOR -> parts.validators().stream();
            case SOLUTION -> parts.solution().stream();
            case GENERATOR -> parts.generators().stream();
            case TITLE, STATEMENT, SUBTASKS, OTHER_LIMITS -> Stream.empty();
        };
    }
}
