package queens.workbench.grade.attempt;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import queens.support.Lists;
import queens.support.files.Names;
import queens.workbench.grade.lab.Lab;

/** Tells from a program's path which problem it is for, where that is clear. */
public final class ProblemNames {
    /** {@code maxSum2} has three words. */
    private static final Pattern WORD =
            Pattern.compile("\\p{IsHan}|\\p{Nd}++|\\p{Lu}?+[\\p{L}&&[^\\p{Lu}\\p{IsHan}]]++|\\p{Lu}++");

    private static final String NUMERALS = "一二三四五六七八九十";

    private record Name(int problem, String letters) {}

    private final List<Name> names = new ArrayList<>();

    /** For each problem, its title and its other names. */
    ProblemNames(List<List<String>> byProblem) {
        for (int problem = 0; problem < byProblem.size(); problem++) {
            for (String name : byProblem.get(problem)) {
                names.add(new Name(problem, String.join("", wordsOf(name))));
            }
        }
    }

    /** The file's own name decides. A folder's name counts only if no other of {@code programs} lies in it. */
    Optional<Integer> of(String path, List<String> programs) {
        for (String part = Names.withoutExtension(path);
                !part.isEmpty();
                part = Names.folder(part).replaceFirst("/$", "")) {
            String folder = part + "/";
            if (programs.stream().anyMatch(other -> !other.equals(path) && other.startsWith(folder))) {
                break;
            }
            List<Integer> named = in(Names.fileName(part));
            if (!named.isEmpty()) {
                return Optional.of(named.get(0)).filter(any -> named.size() == 1);
            }
        }
        return Optional.empty();
    }

    /** Whether the name has the problem's number or letter, as {@code ex2.c} and {@code b.c} have. Students do not keep to those. */
    static boolean hintsAt(String path, int problem) {
        List<String> words = wordsOf(Names.withoutExtension(Names.fileName(path)));
        return !words.isEmpty()
                && List.of("" + (problem + 1), "0" + (problem + 1), Character.toString('a' + problem))
                        .contains(words.get(words.size() - 1));
    }

    private List<Integer> in(String part) {
        List<String> words = wordsOf(part);
        Set<String> runs = new HashSet<>();
        for (int from = 0; from < words.size(); from++) {
            StringBuilder run = new StringBuilder();
            words.subList(from, words.size())
                    .forEach(word -> runs.add(run.append(word).toString()));
        }
        // A name such as 1 or A is in many paths by chance.
        List<Name> found = names.stream()
                .filter(name -> name.letters().matches("\\d*|.")
                        ? name.letters().equals(String.join("", words))
                        : runs.contains(name.letters()))
                .toList();
        return found.stream()
                .filter(name -> found.stream()
                        .noneMatch(longer ->
                                longer.letters().length() > name.letters().length()
                                        && longer.letters().contains(name.letters())))
                .map(Name::problem)
                .distinct()
                .toList();
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }

    public static ProblemNames of(Lab lab) {
        return new ProblemNames(lab.exercises().stream()
                .map(exercise -> Lists.concat(List.of(exercise.title().toString()), exercise.names()))
                .toList());
    }

    /** Whether the file's own name is that problem's alone, or is no problem's and has that one's number. */
    public boolean mayBeFor(String path, int problem) {
        String name = Names.withoutExtension(Names.fileName(path));
        List<Integer> named = in(name);
        return named.isEmpty()
                ? hintsAt(path, problem) || hasChineseNumber(name, problem)
                : named.equals(List.of(problem));
    }

    /** As {@code 第二题截图} and {@code 题目2代码} have. */
    private static boolean hasChineseNumber(String name, int problem) {
        String number =
                "(?:0?" + (problem + 1) + (problem < NUMERALS.length() ? "|" + NUMERALS.charAt(problem) : "") + ")";
        return String.join(" ", wordsOf(name))
                .matches("(?:.* )?(?:第 " + number + " 题|题 (?:目 )?" + number + ")(?: .*)?");
    }
}
