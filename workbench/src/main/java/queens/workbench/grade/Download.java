package queens.workbench.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.handin.HandInFinder;
import queens.workbench.grade.handin.HandInMatcher;
import queens.workbench.grade.handin.InnerArchives;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.overrides.Decision;
import queens.workbench.grade.overrides.StudentLookup;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;

/** A class's hand-ins, each with its student. */
final class Download implements Closeable {
    private final FileTree tree;
    private final InnerArchives archives = new InnerArchives();
    private final int onRoster;
    final List<Entry> entries = new ArrayList<>();
    final List<Message> notes = new ArrayList<>();

    /** A row with the teacher's decisions on it. A {@code stray} row is for hand-ins that went to none of the roster's students. */
    record Entry(StudentRow row, List<Decision> decisions, boolean stray) {
        String title() {
            return Grade.title(row.student(), row.name());
        }
    }

    private Download(FileTree tree, int onRoster) {
        this.tree = tree;
        this.onRoster = onRoster;
    }

    static Download open(Path path, Languages languages, GradeOptions options) throws IOException {
        Roster roster = options.roster();
        List<Decision> decisions = options.overrides();
        Download download = new Download(
                FileTree.open(path, FileTree.Links.REFUSE), roster.students().size());
        try {
            RosterMatcher matcher = new RosterMatcher(roster);
            download.notes.addAll(roster.notes());
            List<HandIn> handIns =
                    download.find(path, matcher, languages, Lists.concat(options.teachersFiles(), options.starter()));
            HandInMatcher matched =
                    new HandInMatcher(matcher, languages, handIns, assignments(decisions, handIns, roster));
            download.notes.addAll(matched.notes());
            download.addEntries(matched.rows(), decisions, roster);
            return download;
        } catch (IOException | RuntimeException | Error e) {
            download.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(archives, tree);
    }

    private List<HandIn> find(Path path, RosterMatcher matcher, Languages languages, List<Path> teachersFiles)
            throws IOException {
        Path root = path.toRealPath();
        List<Path> own = new ArrayList<>();
        for (Path file : teachersFiles) {
            if (Files.exists(file) && !root.startsWith(file.toRealPath())) {
                own.add(file.toRealPath());
            }
        }
        HandInFinder finder = new HandInFinder(languages, matcher, archives);
        List<HandIn> handIns = finder.find(
                tree,
                file -> file.path()
                        .filter(found -> own.stream().anyMatch(found::startsWith))
                        .isPresent());
        notes.addAll(finder.notes());
        if (handIns.isEmpty()) {
            throw new RequestException(Messages.lines(Stream.concat(
                            Stream.of(Message.of("grade.no-hand-ins", path)),
                            finder.notes().stream().limit(20))
                    .toList()));
        }
        return handIns;
    }

    private static Map<String, List<Integer>> assignments(List<Decision> decisions, List<HandIn> handIns, Roster roster)
            throws RequestException {
        Map<String, List<Integer>> assigned = new HashMap<>();
        if (decisions.isEmpty()) {
            return assigned;
        }
        StudentLookup students = new StudentLookup(roster.students());
        Map<String, List<HandIn>> byPath = handIns.stream().collect(Collectors.groupingBy(HandIn::path));
        Map<String, List<HandIn>> byShortName = new HashMap<>();
        handIns.forEach(handIn -> shortNames(handIn)
                .forEach(name -> byShortName
                        .computeIfAbsent(name, any -> new ArrayList<>())
                        .add(handIn)));
        for (Decision decision :
                decisions.stream().filter(one -> !one.handIn().isEmpty()).toList()) {
            if (roster.students().isEmpty()) {
                throw decision.refusal(Message.of("overrides.needs-roster"));
            }
            String name = decision.handIn().replace('\\', '/');
            List<HandIn> named = byPath.getOrDefault(name, byShortName.getOrDefault(name, List.of()));
            if (named.size() != 1) {
                throw decision.refusal(Message.of("overrides.unknown-hand-in", name));
            }
            List<Integer> owners = assigned.computeIfAbsent(named.get(0).path(), any -> new ArrayList<>());
            int student = students.find(decision);
            if (owners.contains(student)) {
                throw decision.refusal(Message.of("overrides.twice", name));
            }
            owners.add(student);
        }
        return assigned;
    }

    /** Its owner, and each end of its path that follows a slash. */
    private static Stream<String> shortNames(HandIn handIn) {
        String path = handIn.path();
        Stream<String> ends = IntStream.range(0, path.length())
                .filter(at -> path.charAt(at) == '/')
                .mapToObj(at -> path.substring(at + 1));
        return Stream.concat(Stream.of(handIn.owner()), ends).distinct();
    }

    private void addEntries(List<StudentRow> rows, List<Decision> decisions, Roster roster) throws RequestException {
        List<Roster.Student> students = onRoster > 0
                ? roster.students()
                : rows.stream()
                        .map(row -> new Roster.Student(row.student(), row.name()))
                        .toList();
        StudentLookup lookup = new StudentLookup(decisions.isEmpty() ? List.of() : students);
        List<List<Decision>> byRow =
                rows.stream().<List<Decision>>map(row -> new ArrayList<>()).toList();
        for (Decision decision : decisions) {
            byRow.get(lookup.find(decision)).add(decision);
        }
        for (int i = 0; i < rows.size(); i++) {
            entries.add(new Entry(rows.get(i), byRow.get(i), i >= students.size()));
        }
    }
}
