package queens.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.format.Layout;
import queens.suite.format.Layouts;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;

/** Adds tests to a folder of inputs and answers that has no file of settings. */
public final class PlainFolder {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}+");

    private PlainFolder() {}

    /** Whether the folder is there, and has a test. */
    public static boolean hasTests(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return false;
        }
        try (FileTree tree = open(folder)) {
            return !TestFiles.in(tree).pairs().isEmpty();
        }
    }

    /** Fails now if {@link #add} would. A package lists or scores its tests, so a new file would not simply be one of them. */
    public static void requireAddable(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (FileTree tree = open(folder)) {
                Optional<FileTree.Entry> description =
                        Layouts.read(tree, Optional.empty()).description();
                if (description.isPresent()) {
                    throw new RequestException(Message.of(
                            "suite.not-plain", folder, description.get().name()));
                }
            }
        }
        Optional<Path> suite = SuiteInfo.folderAround(folder);
        if (suite.isPresent()) {
            throw new RequestException(Message.of("suite.inside-suite", folder, suite.get()));
        }
        try (FileBatch probe = new FileBatch()) {
            probe.add(folder.resolve(UUID.randomUUID().toString()), new byte[0]);
        }
    }

    /** Returns the input's file. It is named after the test with the highest number, unless the folder has that input already. */
    public static Path add(Path folder, Content input, Content answer) throws IOException {
        byte[] bytes = input.withoutEditorMarks();
        String inputModel = "0.in";
        String answerModel = "0.ans";
        if (Files.exists(folder)) {
            try (FileTree tree = open(folder)) {
                List<TestFiles.Pair> pairs = TestFiles.in(tree).pairs();
                for (TestFiles.Pair pair : pairs) {
                    if (Arrays.equals(pair.input().content().withoutEditorMarks(), bytes)) {
                        return folder.resolve(pair.input().name());
                    }
                }
                Optional<TestFiles.Pair> last = pairs.stream()
                        .filter(pair -> numberIn(pair.input().name()) >= 0 && !Layout.isSample(pair.name()))
                        .max(Comparator.comparingInt(
                                pair -> numberIn(pair.input().name())));
                if (last.isPresent()) {
                    inputModel = last.get().input().name();
                    answerModel = last.get().answerName();
                } else if (pairs.stream().anyMatch(pair -> pair.answerName().endsWith(".out"))) {
                    answerModel = "0.out";
                }
            }
        }
        int number = numberIn(inputModel) + 1;
        while (Stream.of(renumbered(inputModel, number), renumbered(answerModel, number))
                .anyMatch(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))) {
            number++;
        }
        Path file = folder.resolve(renumbered(inputModel, number));
        try (FileBatch batch = new FileBatch()) {
            batch.add(folder.resolve(renumbered(answerModel, number)), answer.read());
            batch.add(file, bytes);
            batch.commit();
        }
        return file;
    }

    private static FileTree open(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new NotDirectoryException(folder.toString());
        }
        return FileTree.open(folder, FileTree.Links.FOLLOW);
    }

    private static Optional<MatchResult> lastNumber(String name) {
        return NUMBER.matcher(name).results().reduce((earlier, later) -> later);
    }

    /** -1 if it has none. */
    private static int numberIn(String name) {
        return lastNumber(name).map(found -> Integer.parseInt(found.group())).orElse(-1);
    }

    private static String renumbered(String name, int number) {
        MatchResult old = lastNumber(name).orElseThrow();
        String digits = String.valueOf(number);
        return name.substring(0, old.start())
                + "0".repeat(Math.max(0, old.group().length() - digits.length()))
                + digits
                + name.substring(old.end());
    }
}
