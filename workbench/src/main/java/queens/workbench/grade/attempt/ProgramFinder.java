package queens.workbench.grade.attempt;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.checker.Judge;
import queens.checker.Start;
import queens.checker.Submission;
import queens.checker.project.FailedContent;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.grade.handin.HandIn;

/** Finds the programs in one upload. */
final class ProgramFinder {
    private static final Pattern FILE_WORD = Pattern.compile("(?U)\\b(?:(\\p{Lu}\\w*+)|(\\w++)\\.)");

    private final Judge judge;
    private final Starter starter;
    private final int problems;
    private final List<HandIn> handIns;
    private final int age;

    /** The folder that all the hand-ins lie in, which is no part of their files' names for a student. */
    private final String wrapper;

    private final List<FileTree.Entry> files;

    ProgramFinder(Judge judge, Starter starter, int problems, List<HandIn> handIns, int age) {
        this.problems = problems;
        this.judge = judge;
        this.starter = starter;
        this.handIns = handIns;
        this.age = age;
        List<String> folders = handIns.stream()
                .map(handIn -> Names.folder(handIn.path()))
                .distinct()
                .toList();
        this.wrapper = folders.size() == 1 ? folders.get(0) : "";
        this.files = handIns.stream()
                .flatMap(handIn -> handIn.files().stream())
                .map(file -> file.named(file.name().substring(wrapper.length())))
                .toList();
    }

    /** The likeliest first. What queens failed to read may hold a program, so it stands for one, before the others. */
    List<Attempt> inSources() {
        List<FileTree.Entry> read =
                files.stream().filter(file -> FailedContent.of(file).isEmpty()).toList();
        List<Start> starts = judge.startsIn(submission(read));
        boolean hasUnread = read.size() < files.size()
                || (starts.isEmpty()
                        && files.stream()
                                .anyMatch(file ->
                                        judge.languages().of(file.name()).isPresent()));
        return Lists.concat(
                hasUnread ? List.of(unreadable()) : List.of(),
                starts.stream()
                        .map(start -> attempt(submission(filesFor(start, starts, read)), start, starts.size() > 1))
                        .toList());
    }

    /** Adds a remark for each document that cannot be opened. */
    List<Attempt> inDocuments(Predicate<String> wanted, List<Message> remarks) {
        List<FileTree.Entry> documents = files.stream()
                .filter(file -> wanted.test(wrapper + file.name()))
                .toList();
        List<Attempt> found = new ArrayList<>();
        List<Recovery.Found> all = new Recovery(judge.languages(), problems).codeIn(documents, remarks);
        for (Recovery.Found code : all) {
            boolean isOnly = all.stream()
                            .filter(other -> other.document().equals(code.document()))
                            .count()
                    == 1;
            Submission alone = submission(List.of(code.source()));
            Message recovered = Message.of("attempt.recovered", Names.fileName(code.document()));
            found.add(new Attempt(
                    alone,
                    wrapper + (isOnly ? code.document() : code.source().name()),
                    Attempt.Role.PROGRAM,
                    alone.files(),
                    handIns,
                    age,
                    recovered));
        }
        return found;
    }

    Attempt unreadable() {
        return new Attempt(
                submission(files),
                handIns.get(0).path(),
                Attempt.Role.UNREADABLE,
                List.of(),
                handIns,
                age,
                Messages.NONE);
    }

    boolean isStarter(Attempt attempt) {
        return starter.hasAll(attempt.sources());
    }

    /**
     * A grader is built with every source that it is given. So a file with no {@code main} comes without the student's
     * programs, and in a lab also without the sources that it does not name, which may be for another grader.
     */
    private List<FileTree.Entry> filesFor(Start start, List<Start> starts, List<FileTree.Entry> read) {
        if (start.hasEntryPoint()) {
            return read;
        }
        Set<String> words = problems == 1 ? Set.of() : wordsIn(start.sources().get(0));
        Set<String> foreign = starts.stream()
                .filter(other -> !other.equals(start))
                .filter(other -> other.hasEntryPoint()
                        || (problems > 1
                                && !(Names.folder(other.name()).equals(Names.folder(start.name()))
                                        && words.contains(Names.withoutExtension(Names.fileName(other.name()))))))
                .map(Start::name)
                .collect(Collectors.toSet());
        return read.stream().filter(file -> !foreign.contains(file.name())).toList();
    }

    /** Those that may name a file, as {@code util} does in {@code util.h} and {@code Util.gcd}. */
    private static Set<String> wordsIn(FileTree.Entry source) {
        try {
            return FILE_WORD
                    .matcher(source.content().text())
                    .results()
                    .map(word -> Objects.requireNonNullElse(word.group(1), word.group(2)))
                    .collect(Collectors.toSet());
        } catch (IOException reportedWhenItIsJudged) {
            return Set.of();
        }
    }

    private Attempt attempt(Submission whole, Start start, boolean oneOfSeveral) {
        Attempt.Role role = !start.hasEntryPoint()
                ? Attempt.Role.NO_ENTRY
                : start.imported() ? Attempt.Role.IMPORTED : Attempt.Role.PROGRAM;
        return new Attempt(
                oneOfSeveral ? whole.startingAt(start.name()) : whole,
                wrapper + start.name(),
                role,
                start.sources(),
                handIns,
                age,
                Messages.NONE);
    }

    private Submission submission(List<FileTree.Entry> own) {
        return new Submission(handIns.stream().map(HandIn::path).collect(Collectors.joining(" + ")), own, false);
    }
}
