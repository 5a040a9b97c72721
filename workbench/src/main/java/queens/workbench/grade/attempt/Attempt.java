package queens.workbench.grade.attempt;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Submission;
import queens.checker.project.FailedContent;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.overrides.HandInVersion;

/**
 * One program that a student handed in.
 *
 * @param file the path in the download of the source at which it starts
 * @param sources what it is built with
 * @param handIns the upload that it came in
 * @param age 0 for the latest upload, 1 for the one before it, and so on
 * @param recovered which document its code was taken from; empty for a source file
 */
public record Attempt(
        Submission submission,
        String file,
        Role role,
        List<FileTree.Entry> sources,
        List<HandIn> handIns,
        int age,
        Message recovered) {
    /** What people and their tools add to a name when they save the same program again. */
    private static final Pattern VERSION_MARK = Pattern.compile(
            "\\(\\d{1,3}+\\)|副本|修改版?+|最终版?+|(?<![a-z])(?:v\\d{1,3}+|copy|final|new|fix(?:ed)?+|old)(?![a-z])|[-_ .]");

    /** What a judge or an editor calls any program. */
    private static final Pattern DEFAULT_NAME = Pattern.compile("main|solution|source|program|untitled|test|源|未命名");

    private static final Pattern MAIN = Pattern.compile("(?<!\\w)(?:int|void) {1,9}+main {0,9}+\\(");
    private static final Pattern READS_INPUT = Pattern.compile("(?<!\\w)(?:input\\(|stdin(?!\\w))");

    public enum Role {
        PROGRAM,
        /** Another program uses it, but it can run by itself too. */
        IMPORTED,
        /** It has no {@code main}. */
        NO_ENTRY,
        /** No program could be read from the upload, which this stands for. */
        UNREADABLE
    }

    /** For work that queens failed on before it could find a program. It is JE. */
    static Attempt failed(List<HandIn> handIns, Message why) {
        String name = handIns.stream().map(HandIn::path).collect(Collectors.joining(" + "));
        return new Attempt(
                new Submission(name, List.of(FailedContent.entry(name, why)), false),
                name,
                Role.UNREADABLE,
                List.of(),
                handIns,
                0,
                Messages.NONE);
    }

    public boolean isModule() {
        return role == Role.IMPORTED || role == Role.NO_ENTRY;
    }

    /** Whether the names say that both are the same program, as {@code sum.c} and {@code sum_v2.cpp} do. */
    boolean isVersionOf(Attempt other) {
        return stem(file).equals(stem(other.file));
    }

    /** The same in a lab, where every problem's program may be called {@code main.c}, and only its folder tells which it is. */
    boolean isSurelyVersionOf(Attempt other) {
        return isVersionOf(other)
                && ((hasOwnName() && other.hasOwnName()) || (!place().isEmpty() && place().equals(other.place())));
    }

    /** Whether both are built from the same text, whatever the files are called. */
    boolean hasSameCodeAs(Attempt other) {
        return !sources.isEmpty()
                && Names.extension(file).equals(Names.extension(other.file))
                && HandInVersion.ofFiles(sources.stream()).equals(HandInVersion.ofFiles(other.sources.stream()));
    }

    /** Whether its file has a second {@code main}, even in a comment, or is a notebook that reads input more than once. */
    public boolean mayBeSeveral() {
        try {
            Pattern start = Names.extension(file).equals(".ipynb") ? READS_INPUT : MAIN;
            return !sources.isEmpty()
                    && start.matcher(sources.get(0).content().text())
                            .results()
                            .skip(1)
                            .findAny()
                            .isPresent();
        } catch (IOException reportedWhenItIsJudged) {
            return false;
        }
    }

    private boolean hasOwnName() {
        return !DEFAULT_NAME.matcher(stem(file)).matches()
                && handIns.stream()
                        .flatMap(HandIn::fileNames)
                        .noneMatch(other ->
                                !other.equals(file) && Names.fileName(other).equals(Names.fileName(file)));
    }

    /** The nearest folder or archive within its hand-in that the student named. */
    private String place() {
        int start = handIns.stream()
                .filter(handIn -> file.startsWith(handIn.path() + "/"))
                .mapToInt(handIn -> handIn.path().length() + 1)
                .max()
                .orElse(0);
        return Stream.of(Names.folder(file.substring(start)).split("/", -1))
                .map(Attempt::stem)
                .filter(folder -> !folder.matches("|src|main|java"))
                .reduce("", (outer, inner) -> inner);
    }

    /** Its name within its hand-in. */
    String shortName() {
        return submission.start().orElse(Names.fileName(file));
    }

    private static String stem(String path) {
        String name = Normalizer.normalize(Names.withoutExtension(Names.fileName(path)), Normalizer.Form.NFKC);
        return VERSION_MARK.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
