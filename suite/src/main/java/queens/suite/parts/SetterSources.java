package queens.suite.parts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.support.files.Names;

/** Gathers the files of a setter's program. */
public final class SetterSources {
    private static final Set<String> HEADERS = Set.of(".h", ".hpp", ".hh");
    private static final int MAX_SOURCE_BYTES = 4 << 20;

    private SetterSources() {}

    /** A folder of sources, or one source with the headers and Python modules beside it that it names. */
    public static SetterProgram at(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (FileTree tree = FileTree.open(path, FileTree.Links.FOLLOW)) {
                return new SetterProgram(
                        path.toString(), List.copyOf(tree.files().values()), List.of());
            }
        }
        FileTree.Entry source = entry(path);
        List<FileTree.Entry> neighbours = new ArrayList<>();
        try (Stream<Path> files = Files.list(path.toAbsolutePath().resolveSibling("."))) {
            for (Path file : files.sorted().toList()) {
                if (mayBePart(file.toString()) && Files.isRegularFile(file)) {
                    neighbours.add(entry(file));
                }
            }
        }
        return new SetterProgram(path.toString(), withParts(source, neighbours), List.of());
    }

    /** The same for a path inside a suite; empty if nothing is there. */
    public static Optional<SetterProgram> in(FileTree tree, String root, String path) throws IOException {
        Optional<FileTree.Entry> source = tree.find(root + path);
        String folder = source.isPresent() ? Names.folder(root + path) : root + path + "/";
        List<FileTree.Entry> near = tree.files().values().stream()
                .filter(file -> file.name().startsWith(folder))
                .map(file -> without(folder, file))
                .toList();
        List<FileTree.Entry> files = source.isPresent() ? withParts(without(folder, source.get()), near) : near;
        return files.isEmpty() ? Optional.empty() : Optional.of(new SetterProgram(path, files, List.of()));
    }

    private static List<FileTree.Entry> withParts(FileTree.Entry source, List<FileTree.Entry> neighbours)
            throws IOException {
        List<FileTree.Entry> files = new ArrayList<>(List.of(source));
        for (int i = 0; i < files.size(); i++) {
            String text = files.get(i).size() > MAX_SOURCE_BYTES
                    ? ""
                    : files.get(i).content().text();
            for (FileTree.Entry other : neighbours) {
                if (files.stream().noneMatch(file -> file.name().equals(other.name())) && names(text, other.name())) {
                    files.add(other);
                }
            }
        }
        return files;
    }

    public static boolean isHeader(String name) {
        return HEADERS.contains(Names.extension(name));
    }

    private static boolean mayBePart(String name) {
        return isHeader(name) || Names.extension(name).equals(".py");
    }

    private static boolean names(String text, String file) {
        if (Names.extension(file).equals(".py")) {
            return Pattern.compile("(?m)^\\h*+(?:from|import)\\h(?:[\\w ,]{0,200}[ ,])?"
                            + Pattern.quote(Names.withoutExtension(file)) + "(?!\\w)")
                    .matcher(text)
                    .find();
        }
        return mayBePart(file) && (text.contains('"' + file + '"') || text.contains('<' + file + '>'));
    }

    private static FileTree.Entry without(String folder, FileTree.Entry file) {
        return new FileTree.Entry(file.name().substring(folder.length()), file.size(), file.content(), file.path());
    }

    public static FileTree.Entry entry(Path file) throws IOException {
        return new FileTree.Entry(
                String.valueOf(file.getFileName()),
                Files.size(file),
                () -> Files.readAllBytes(file),
                Optional.of(file));
    }
}
