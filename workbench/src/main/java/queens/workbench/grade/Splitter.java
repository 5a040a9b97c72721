package queens.workbench.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.files.Names;

/** Divides a class's download into hand-ins: each file or folder at the top, once any wrapper is looked through. */
final class Splitter {
    private static final Pattern MOODLE = Pattern.compile("(?s)^(.+?)_\\d+_assignsubmission_(?:file|onlinetext)_?");
    private static final Set<String> BUILD_OUTPUT =
            Set.of(".exe", ".o", ".obj", ".class", ".pyc", ".out", ".pdb", ".ilk");
    private static final Pattern PROJECT_FILE = Pattern.compile(
            "(?i)^(src/.*|pom\\.xml|CMakeLists\\.txt|Cargo\\.toml|main\\.\\w+|[^/]*\\.(sln|iml|dev|cbp))");

    private final Languages languages;
    private final RosterMatcher matcher;
    private final List<HandIn> handIns = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** A file, or one that the tree refused. */
    private record Item(String name, Optional<FileTree.Entry> file, String refusal) {}

    Splitter(Languages languages, RosterMatcher matcher) {
        this.languages = languages;
        this.matcher = matcher;
    }

    /** What belongs to no hand-in, and why. */
    List<String> notes() {
        return notes;
    }

    /** Leaves out the teacher's own files, such as the roster or an earlier gradebook. */
    List<HandIn> split(FileTree tree, Predicate<FileTree.Entry> isTeachers) {
        List<Item> items = new ArrayList<>();
        tree.files().values().stream()
                .filter(isTeachers.negate())
                .forEach(file -> items.add(new Item(file.name(), Optional.of(file), "")));
        tree.refused().forEach((name, reason) -> {
            if (Names.parts(name).contains("..") || name.matches("(?s)(/|[A-Za-z]:).*")) {
                notes.add("refused " + name + ": " + reason);
            } else {
                items.add(new Item(name, Optional.empty(), reason));
            }
        });
        divide("", items, false);
        return handIns;
    }

    /** Only one zip on a path is looked through, which bounds the nesting. */
    private void divide(String folder, List<Item> items, boolean inZip) {
        Map<String, List<Item>> children = children(folder, items);
        List<String> substantial =
                children.keySet().stream().filter(this::mayHoldProgram).toList();
        Set<String> stems = substantial.stream().map(Splitter::owner).collect(Collectors.toSet());
        children.forEach((child, inside) -> {
            boolean alone = substantial.size() == 1;
            List<Item> wrapped = mayWrap(child, alone) ? contents(child, inside, inZip) : List.of();
            String wrapper = folder + child + (child.endsWith("/") ? "" : "/");
            if (!wrapped.isEmpty() && holdsClass(wrapper, wrapped, alone)) {
                divide(wrapper, wrapped, inZip || !child.endsWith("/"));
            } else if (BUILD_OUTPUT.contains(Names.extension(child))
                    && (stems.contains(owner(child))
                            || matcher.match(child).students().isEmpty())) {
                notes.add("skipped " + folder + child + ": it is build output");
            } else if (!mayHoldProgram(child) && stems.contains(owner(child))) {
                notes.add("skipped " + folder + child + ": it is not a program, and one with that name is there");
            } else {
                handIns.add(handIn(folder, child, inside));
            }
        });
    }

    /** Groups by the next part of the path; a folder's key ends in a slash. Moodle's flat files group by student. */
    private static Map<String, List<Item>> children(String folder, List<Item> items) {
        Map<String, List<Item>> children = new TreeMap<>(Names.NATURAL_ORDER);
        for (Item item : items) {
            String rest = item.name().substring(folder.length());
            String child = rest.contains("/") ? rest.substring(0, rest.indexOf('/') + 1) : rest;
            Matcher moodle = MOODLE.matcher(child);
            if (moodle.lookingAt()) {
                String inner = rest.substring(moodle.end()).replaceFirst("^/", "");
                child = moodle.group().replaceFirst("(onlinetext|file)_?$", "file_/");
                children.computeIfAbsent(child, any -> new ArrayList<>())
                        .add(new Item(folder + child + inner, item.file(), item.refusal()));
            } else {
                children.computeIfAbsent(child, any -> new ArrayList<>()).add(item);
            }
        }
        return children;
    }

    /** Going by the name alone, so that a student's zip is not opened for nothing. One hand-in must not supply another's. */
    private boolean mayWrap(String child, boolean alone) {
        return !MOODLE.matcher(child).lookingAt()
                && (alone
                        || (matcher.hasRoster()
                                && !matcher.match(child.replaceFirst("/$", "")).isFirmlySettled()));
    }

    /** The files of a folder or a zip; none for anything else. */
    private static List<Item> contents(String child, List<Item> inside, boolean inZip) {
        if (child.endsWith("/")) {
            return inside;
        }
        if (inZip || !Unpacker.isZip(child) || inside.get(0).file().isEmpty()) {
            return List.of();
        }
        List<Item> items = new ArrayList<>();
        try {
            Unpacker.open(
                    inside.get(0).file().get(),
                    file -> items.add(new Item(file.name(), Optional.of(file), "")),
                    (name, reason) -> items.add(new Item(name, Optional.empty(), reason)));
            return items;
        } catch (IOException reportedWithTheHandIn) {
            return List.of();
        }
    }

    /** A folder is a wrapper if several students are named in it, or it stands alone and is not one student's project. */
    private boolean holdsClass(String folder, List<Item> inside, boolean alone) {
        List<String> paths = inside.stream()
                .map(item -> item.name().substring(folder.length()))
                .toList();
        if (matcher.namedIn(paths.stream()).size() > 1) {
            return true;
        }
        RosterMatcher.Match own = matcher.match(Names.fileName(folder.substring(0, folder.length() - 1)));
        if (!alone || (!own.students().isEmpty() && own.certainty() != RosterMatcher.Certainty.UNSURE)) {
            return false;
        }
        Set<String> children = children(folder, inside).keySet();
        // Seat numbers count only in a lone folder, since a student's own files may be called 1.cpp and 2.cpp.
        long students = children.stream()
                .map(child -> matcher.match(owner(child)).students())
                .filter(found -> found.size() == 1)
                .distinct()
                .count();

        boolean project = paths.stream().anyMatch(PROJECT_FILE.asMatchPredicate());
        long programs = children.stream().filter(this::mayHoldProgram).count();
        return students > 1 || !project || (programs > 2 && !children.contains("src/"));
    }

    private boolean mayHoldProgram(String child) {
        return child.endsWith("/")
                || Unpacker.isZip(child)
                || languages.of(child).isPresent();
    }

    private static HandIn handIn(String folder, String child, List<Item> items) {
        Unpacker unpacker = new Unpacker();
        for (Item item : items) {
            item.file()
                    .ifPresentOrElse(
                            file -> unpacker.add(
                                    new FileTree.Entry(item.name(), file.size(), file.content(), file.path()), 0),
                            () -> unpacker.refuse(item.name(), item.refusal()));
        }
        return new HandIn(
                folder + child.replaceFirst("/$", ""),
                owner(child),
                MOODLE.matcher(child).lookingAt(),
                unpacker.files(),
                unpacker.refusals());
    }

    private static String owner(String child) {
        Matcher moodle = MOODLE.matcher(child);
        return moodle.lookingAt()
                ? moodle.group(1)
                : child.endsWith("/") ? child.substring(0, child.length() - 1) : Names.withoutExtension(child);
    }
}
