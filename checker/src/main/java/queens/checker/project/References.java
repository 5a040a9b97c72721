package queens.checker.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import queens.checker.Language;
import queens.support.files.Names;

/** Which of a project's files name which others, by an include, an import or a class's name. */
final class References {
    private final List<Source> files;
    private final Map<Source, Mentions> mentions = new HashMap<>();
    private final Map<Source, List<Source>> named = new HashMap<>();

    References(List<Source> files) {
        this.files = files;
    }

    /** The files that these name, directly or through others. */
    List<Source> reachedFrom(List<Source> starts) {
        List<Source> found = new ArrayList<>(starts);
        for (int i = 0; i < found.size(); i++) {
            for (Source next : named.computeIfAbsent(found.get(i), this::namedBy)) {
                if (!found.contains(next)) {
                    found.add(next);
                }
            }
        }
        return List.copyOf(found.subList(starts.size(), found.size()));
    }

    private List<Source> namedBy(Source user) {
        List<Source> reachable = files.stream()
                .filter(other -> !other.equals(user) && mayUse(user.language(), other.language()))
                .toList();
        List<Source> mentioned = reachable.stream()
                .filter(other -> mentions(user, other, Names.withoutExtension(Names.fileName(other.name()))))
                .toList();
        Map<Source, Integer> fit = new HashMap<>();
        mentioned.forEach(other -> fit.put(other, fit(user, other)));
        Comparator<Source> better = Comparator.comparing(other -> fit.getOrDefault(other, 0));
        return reachable.stream()
                .filter(other -> namesFolderOf(user, other)
                        || (fit.containsKey(other)
                                && !areNamesakes(user, other)
                                && mentioned.stream()
                                        .noneMatch(rival ->
                                                areNamesakes(rival, other) && better.compare(rival, other) > 0)))
                .toList();
    }

    /** Of several files with one name, the one meant is in the user's folder, else in one that it names, else nearest. */
    private int fit(Source user, Source other) {
        if (Names.folder(other.name()).equals(Names.folder(user.name()))) {
            return Integer.MAX_VALUE;
        }
        boolean folderIsNamed = mentions.computeIfAbsent(user, Mentions::new).hasWordsOf(folderName(other));
        return (folderIsNamed ? Integer.MAX_VALUE / 2 : 0) + user.nearness(other);
    }

    /** A folder's name means its module. */
    private boolean namesFolderOf(Source user, Source other) {
        return Names.withoutExtension(Names.fileName(other.name()))
                        .equals(user.language().text("folder_module"))
                && !folderName(other).isEmpty()
                && mentions(user, other, folderName(other));
    }

    private boolean mentions(Source user, Source other, String stem) {
        return mentions.computeIfAbsent(user, Mentions::new).includes(Names.fileName(other.name()), stem);
    }

    /** C++ may include a C file. */
    private static boolean mayUse(Language user, Language other) {
        return user.equals(other) || (user.has("includes_text") && other.has("includes_text"));
    }

    private static boolean areNamesakes(Source one, Source other) {
        return Names.fileName(one.name()).equals(Names.fileName(other.name()));
    }

    private static String folderName(Source source) {
        List<String> path = Names.parts(source.name());
        return path.size() > 1 ? path.get(path.size() - 2) : "";
    }
}
