package queens.suite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;

/**
 * The inputs in a tree, each paired with its answer by the naming that the tree uses.
 *
 * @param notes files that look like tests but were passed over
 */
public record TestFiles(List<Pair> pairs, List<Message> notes) {
    private static final Set<String> NOT_TESTS = Set.of(
            "submissions",
            "attachments",
            "additional_file",
            "input_validators",
            "generators",
            "output_validator",
            "output_validators",
            "invalid_input",
            "invalid_inputs",
            "invalid_output",
            "invalid_answer",
            "valid_output");
    private static final Pattern BY_EXTENSION = Pattern.compile("(?is)\\A(.+\\.)(inp?)(\\.txt|\\d*+)");
    private static final Pattern BY_WORD =
            Pattern.compile("(?is)\\A(?=.*\\.txt\\z)(|.*[^a-z]|.*(?=input))(input|in(?![a-z])|输入)(.*\\.txt)");
    private static final Pattern COPY_MARK = Pattern.compile("(?i)( ?[(（]\\d++[)）]| - (copy|副本)| copy){1,9}(?=\\.)");
    /** Polygon's input has no extension, and its answer has .a. */
    private static final Pattern BY_NUMBER = Pattern.compile("\\d++");

    private static final Pattern INPUT_FOLDER = Pattern.compile("(?i)(?<=^|/)in(put|puts)?/$");

    /**
     * An input and its answer.
     *
     * @param answerName the answer's name; if it is missing, the name that fits the tree's other answers
     */
    public record Pair(FileTree.Entry input, String answerName, Optional<FileTree.Entry> answer) {
        public String name() {
            return Names.withoutExtension(input.name())
                    + (Names.extension(input.name()).matches("\\.in\\d+") ? Names.extension(input.name()) : "");
        }
    }

    public static TestFiles in(FileTree tree) throws RequestException {
        return in(tree, "", name -> true);
    }

    /** Only the inputs whose names pass the test. A refused file matters only if its name begins with {@code scope}. */
    public static TestFiles in(FileTree tree, String scope, Predicate<String> wanted) throws RequestException {
        for (Map.Entry<String, Message> refused : tree.refusals().entrySet()) {
            if (refused.getKey().startsWith(scope) && !isAside(refused.getKey())) {
                throw new RequestException(Message.of("suite.refused", refused.getKey(), refused.getValue()));
            }
        }
        Map<String, FileTree.Entry> byLowerCase = new HashMap<>();
        tree.files().forEach((name, entry) -> byLowerCase.put(name.toLowerCase(Locale.ROOT), entry));
        List<Map.Entry<FileTree.Entry, List<String>>> candidates = new ArrayList<>();
        Map<String, FileTree.Entry> answers = new HashMap<>();
        int[] votes = new int[4];
        for (FileTree.Entry input : tree.files().values()) {
            List<String> names =
                    isAside(input.name()) || !wanted.test(input.name()) ? List.of() : answerNames(input.name());
            for (int i = 0; i < names.size() && !answers.containsKey(input.name()); i++) {
                FileTree.Entry answer = tree.files()
                        .getOrDefault(names.get(i), byLowerCase.get(names.get(i).toLowerCase(Locale.ROOT)));
                if (answer != null) {
                    answers.put(input.name(), answer);
                    votes[i]++;
                }
            }
            if (!names.isEmpty()) {
                candidates.add(Map.entry(input, names));
            }
        }
        int usual = IntStream.range(0, votes.length).reduce(0, (a, b) -> votes[b] > votes[a] ? b : a);
        Set<String> numberedFolders = answers.keySet().stream()
                .filter(TestFiles::isNumber)
                .map(Names::folder)
                .collect(Collectors.toSet());
        List<Pair> pairs = new ArrayList<>();
        List<Message> notes = new ArrayList<>();
        for (Map.Entry<FileTree.Entry, List<String>> candidate : candidates) {
            FileTree.Entry input = candidate.getKey();
            List<String> names = candidate.getValue();
            FileTree.Entry answer = answers.get(input.name());
            String original = Names.folder(input.name())
                    + COPY_MARK.matcher(Names.fileName(input.name())).replaceFirst("");
            if (answer != null) {
                pairs.add(new Pair(input, answer.name(), Optional.of(answer)));
            } else if (!original.equals(input.name()) && tree.files().containsKey(original)) {
                notes.add(Message.of("suite.stray-copy", input.name(), original));
            } else if (isNumber(input.name())
                    ? numberedFolders.contains(Names.folder(input.name()))
                    : isSurelyInput(input.name())) {
                pairs.add(new Pair(input, names.get(usual % names.size()), Optional.empty()));
            }
        }
        return new TestFiles(List.copyOf(pairs), List.copyOf(notes));
    }

    private static boolean isAside(String name) {
        return Names.parts(name).stream().anyMatch(NOT_TESTS::contains);
    }

    /** A text file without a number, such as input-format.txt, is a test only if it has an answer. */
    private static boolean isSurelyInput(String name) {
        String file = Names.fileName(name);
        return BY_EXTENSION.matcher(file).matches()
                || file.matches("(?is).*(input|in|输入)[-_ .]?\\d.*|.*\\d[-_ .]?(input|in)\\.txt|input\\.txt");
    }

    /** Where the answer may be, best first: two names beside the input, then the same in a sister folder. */
    static List<String> answerNames(String name) {
        String file = Names.fileName(name);
        if (isNumber(name)) {
            return List.of(name + ".a");
        }
        Matcher parts = BY_EXTENSION.matcher(file);
        List<String> words = List.of("ans", "out");
        if (!parts.matches()) {
            parts = BY_WORD.matcher(file);
            if (!parts.matches()) {
                return List.of();
            }
            words = switch (parts.group(2).toLowerCase(Locale.ROOT)) {
                case "input" -> List.of("output", "answer");
                case "in" -> List.of("out", "ans");
                default -> List.of("输出", "答案");
            };
        }
        List<String> folders = new ArrayList<>(List.of(Names.folder(name)));
        Matcher inputFolder = INPUT_FOLDER.matcher(Names.folder(name));
        if (inputFolder.find()) {
            folders.add(inputFolder.replaceFirst(capitalisedLike(inputFolder.group(), "out") + "$1/"));
        }
        List<String> names = new ArrayList<>();
        for (String folder : folders) {
            for (String word : words) {
                names.add(folder + parts.group(1) + capitalisedLike(parts.group(2), word) + parts.group(3));
            }
        }
        return names;
    }

    private static String capitalisedLike(String model, String word) {
        int capitals = model.startsWith("IN") ? word.length() : model.startsWith("I") ? 1 : 0;
        return word.substring(0, capitals).toUpperCase(Locale.ROOT) + word.substring(capitals);
    }

    private static boolean isNumber(String name) {
        return BY_NUMBER.matcher(Names.fileName(name)).matches();
    }
}
