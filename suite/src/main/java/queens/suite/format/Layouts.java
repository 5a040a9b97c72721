package queens.suite.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.suite.SuiteInfo;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;

/** Tells whose layout a tree has by the file that describes it, and reads it. */
public final class Layouts {
    /** By priority: a Hydro package has a problem.yaml too. */
    public static final List<String> DESCRIPTIONS = List.of(
            SuiteInfo.FILE,
            "init.yml",
            "problem.json",
            "config.yaml",
            "problem.yaml",
            "domjudge-problem.ini",
            "config.yml");

    /**
     * A tree that has been read.
     *
     * @param description the file that told whose layout it is; empty for bare tests
     */
    public record Found(Layout layout, Limits limits, Optional<FileTree.Entry> description) {}

    private Layouts() {}

    public static Found read(FileTree tree) throws IOException {
        Optional<FileTree.Entry> description = description(tree);
        String kind = description.map(file -> Names.fileName(file.name())).orElse("");
        Layout layout = new Layout(
                tree, description.map(file -> Names.folder(file.name())).orElse(""));
        try {
            switch (kind) {
                case SuiteInfo.FILE -> SuiteReader.read(layout, description.orElseThrow());
                case "init.yml" -> DmojReader.read(layout);
                case "problem.json" -> QduojReader.read(layout);
                case "config.yaml" -> HydroReader.read(layout);
                case "config.yml" -> LuoguReader.read(layout);
                case "problem.yaml", "domjudge-problem.ini" -> IcpcReader.read(layout);
                default -> PlainReader.read(layout);
            }
            if (description.isEmpty() && layout.tests().isEmpty()) {
                description = fps(tree);
                if (description.isPresent()) {
                    FpsReader.read(layout, description.get());
                }
            }
            return new Found(layout, layout.limits(), description);
        } catch (IllegalArgumentException e) {
            Message reason = Messages.describe(e);
            throw new RequestException(
                    description
                            .map(file -> Message.of("support.about", file.name(), reason))
                            .orElse(reason),
                    e);
        }
    }

    private static Optional<FileTree.Entry> description(FileTree tree) throws IOException {
        // In this order a folder's files lie together, so each description looks only at its own.
        NavigableSet<String> names = new TreeSet<>();
        names.addAll(tree.files().keySet());
        Map<String, List<FileTree.Entry>> byName = tree.files().values().stream()
                .filter(file ->
                        DESCRIPTIONS.contains(Names.fileName(file.name())) && describesTests(names, file.name()))
                .collect(Collectors.groupingBy(file -> Names.fileName(file.name())));
        return single(DESCRIPTIONS.stream()
                .filter(byName::containsKey)
                .findFirst()
                .map(byName::get)
                .orElse(List.of()));
    }

    /** Files with these names also lie about for other reasons; a package's has its tests in the usual place. */
    private static boolean describesTests(NavigableSet<String> names, String name) {
        String folder = Names.folder(name);
        String tests = switch (Names.fileName(name)) {
            case "problem.yaml", "domjudge-problem.ini" -> "data/(sample|secret)/.*";
            case "problem.json" -> "testcase/.*";
            case "config.yaml", "config.yml" -> "[^/]*(\\.in|in[^/]*\\.txt)";
            default -> ".*";
        };
        Pattern usual = Pattern.compile(Pattern.quote(folder) + tests);
        return !folder.contains("submissions/")
                && (folder.endsWith("testdata/")
                        || names.subSet(folder, folder + Character.MAX_VALUE).stream()
                                .anyMatch(file -> usual.matcher(file).matches()));
    }

    private static Optional<FileTree.Entry> fps(FileTree tree) throws IOException {
        List<FileTree.Entry> found = new ArrayList<>();
        for (FileTree.Entry file : tree.files().values()) {
            if (FpsReader.isFps(file)) {
                found.add(file);
            }
        }
        return single(found);
    }

    private static Optional<FileTree.Entry> single(List<FileTree.Entry> files) throws RequestException {
        if (files.size() > 1) {
            throw new RequestException(Message.of(
                    "package.several-problems",
                    files.get(0).name(),
                    files.get(1).name()));
        }
        return files.stream().findFirst();
    }
}
