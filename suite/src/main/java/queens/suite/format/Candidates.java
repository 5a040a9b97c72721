package queens.suite.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.suite.FileTree;
import queens.suite.SuiteInfo;
import queens.suite.format.judges.FpsReader;
import queens.suite.format.judges.HydroIni;
import queens.suite.format.judges.PolygonReader;
import queens.suite.format.judges.UojReader;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Finds the problems in a tree, and picks one. */
final class Candidates {
    private static final int TITLE_LENGTH = 100;

    private Candidates() {}

    /** The problems that have a file which describes them, in the order of their folders. */
    static List<Candidate> described(FileTree tree) throws IOException {
        // In this order a folder's files lie together, so each description looks only at its own.
        NavigableSet<String> names = new TreeSet<>();
        names.addAll(tree.files().keySet());
        List<String> kinds = new ArrayList<>(SuiteInfo.DESCRIPTIONS);
        kinds.add(1, PolygonReader.FILE);
        kinds.addAll(List.of(UojReader.FILE, HydroIni.FILE));
        Map<String, List<FileTree.Entry>> byKind = tree.files().values().stream()
                .filter(file -> kinds.contains(Names.fileName(file.name())) && describesTests(names, file.name()))
                .collect(Collectors.groupingBy(file -> Names.fileName(file.name())));
        List<Candidate> found = new ArrayList<>();
        for (String kind : kinds) {
            List<String> taken = found.stream().map(Candidate::folder).toList();
            for (FileTree.Entry file : byKind.getOrDefault(kind, List.of())) {
                Candidate candidate = new Candidate(file, Optional.empty());
                String folder = candidate.folder();
                if (taken.stream().noneMatch(other -> other.startsWith(folder) || folder.startsWith(other))
                        && isOfItsKind(file)) {
                    found.add(candidate);
                }
            }
        }
        found.sort(Comparator.comparing(Candidate::folder, Names.NATURAL_ORDER));
        // A DMOJ problem's folder may keep other versions of its init.yml further down.
        List<String> dmoj = found.stream()
                .filter(each -> each.kind().equals("init.yml"))
                .map(Candidate::folder)
                .toList();
        found.removeIf(each -> dmoj.stream()
                .anyMatch(outer ->
                        each.folder().startsWith(outer) && !each.folder().equals(outer)));
        return found;
    }

    private static boolean isOfItsKind(FileTree.Entry file) throws IOException {
        return switch (Names.fileName(file.name())) {
            case PolygonReader.FILE -> PolygonReader.isPolygon(file);
            case UojReader.FILE -> UojReader.isUoj(file);
            case HydroIni.FILE -> HydroIni.isHydro(file);
            default -> true;
        };
    }

    /** Files with these names also lie about for other reasons; a package's has its tests in the usual place. */
    private static boolean describesTests(NavigableSet<String> names, String name) {
        String folder = Names.folder(name);
        String tests = switch (Names.fileName(name)) {
            case "problem.yaml" -> "data/(sample|secret)/.*|generators/generators\\.yaml|testdata/[^/]*";
            case "domjudge-problem.ini" -> "data/(sample|secret)/.*";
            case "problem.json" -> "testcase/.*";
            case "config.yaml", "config.yml" -> "(input/)?[^/]*(\\.in|in[^/]*\\.txt)";
            default -> ".*";
        };
        Pattern usual = Pattern.compile(Pattern.quote(folder) + "(" + tests + ")");
        return !folder.contains("submissions/")
                && (folder.endsWith("testdata/")
                        || names.subSet(folder, folder + Character.MAX_VALUE).stream()
                                .anyMatch(file -> usual.matcher(file).matches()));
    }

    static List<Candidate> inFpsFiles(FileTree tree) throws IOException {
        List<Candidate> found = new ArrayList<>();
        for (FileTree.Entry file : tree.files().values()) {
            if (FpsReader.isFps(file)) {
                Xml.read(file)
                        .select("> fps > item")
                        .forEach(item -> found.add(new Candidate(file, Optional.of(item))));
            }
        }
        return found;
    }

    /** By number, else by title or folder, else by a part of one title. */
    static Candidate pick(FileTree tree, List<Candidate> all, Optional<String> pick) throws RequestException {
        if (pick.isEmpty() && all.size() == 1) {
            return all.get(0);
        }
        List<String> titles =
                all.stream().map(candidate -> candidate.title(tree)).toList();
        List<Integer> everyIndex = IntStream.range(0, all.size()).boxed().toList();
        if (pick.isEmpty()) {
            throw new RequestException(Message.of("package.pick-one", all.size(), listed(titles, everyIndex)));
        }
        String wanted = pick.get().strip().toLowerCase(Locale.ROOT);
        List<Predicate<Integer>> rules = List.of(
                i -> wanted.equals(String.valueOf(i + 1)),
                i -> wanted.equalsIgnoreCase(titles.get(i)),
                i -> wanted.equalsIgnoreCase(all.get(i).folderName()),
                i -> !wanted.matches("\\d*")
                        && titles.get(i).toLowerCase(Locale.ROOT).contains(wanted));
        for (Predicate<Integer> rule : rules) {
            List<Integer> matches = everyIndex.stream().filter(rule).toList();
            if (matches.size() == 1) {
                return all.get(matches.get(0));
            }
            if (matches.size() > 1) {
                throw new RequestException(Message.of("package.pick-unclear", pick.get(), listed(titles, matches)));
            }
        }
        throw new RequestException(Message.of("package.pick-unknown", pick.get(), listed(titles, everyIndex)));
    }

    private static Message listed(List<String> titles, List<Integer> indexes) {
        return Messages.lines(indexes.stream()
                .map(i -> "  " + (i + 1) + "  " + Excerpt.line(titles.get(i), TITLE_LENGTH))
                .toList());
    }
}
