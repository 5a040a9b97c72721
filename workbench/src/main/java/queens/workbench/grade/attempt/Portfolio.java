package queens.workbench.grade.attempt;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Mishap;
import queens.workbench.grade.handin.Documents;
import queens.workbench.grade.handin.HandIn;

/** All the programs in a student's hand-ins, or a group's. */
public final class Portfolio {
    private final List<HandIn> handIns;
    private final Starter starter;
    private final List<ProgramFinder> uploads = new ArrayList<>();
    private final List<ProgramFinder> withUnreadDocuments = new ArrayList<>();
    private final List<Attempt> programs = new ArrayList<>();
    private final List<Message> remarks = new ArrayList<>();
    private final List<String> starterFiles = new ArrayList<>();
    private final Set<String> skippedSources = new LinkedHashSet<>();
    private final List<Attempt> besideSources = new ArrayList<>();
    private final List<Message> unsearched = new ArrayList<>();
    private final List<Message> unsearchedBesideSources = new ArrayList<>();

    private Portfolio(List<HandIn> handIns, Starter starter) {
        this.starter = starter;
        this.handIns = List.copyOf(handIns);
    }

    /** If queens fails on the hand-ins, their one program is JE. */
    public static Portfolio of(List<HandIn> handIns, Judge judge, Starter starter, int problems) throws IOException {
        return Mishap.containUnforeseen(() -> new Portfolio(handIns, starter).fill(judge, problems), mishap -> {
            Portfolio failed = new Portfolio(handIns, starter);
            failed.programs.add(Attempt.failed(handIns, mishap.why()));
            return failed;
        });
    }

    private Portfolio fill(Judge judge, int problems) {
        Uploads.latestFirst(handIns, judge)
                .forEach(upload -> uploads.add(new ProgramFinder(judge, starter, problems, upload, uploads.size())));
        handIns.stream()
                .flatMap(HandIn::fileNames)
                .filter(name -> judge.languages().of(name).isPresent())
                .forEach(skippedSources::add);
        List<Attempt> all = new ArrayList<>();
        for (ProgramFinder upload : uploads) {
            Map<Boolean, List<Attempt>> isStarter =
                    upload.inSources().stream().collect(Collectors.partitioningBy(upload::isStarter));
            isStarter.values().stream().flatMap(List::stream).map(Attempt::file).forEach(skippedSources::remove);
            requireNonNull(isStarter.get(true)).forEach(attempt -> starterFiles.add(attempt.shortName()));
            List<Attempt> own = requireNonNull(isStarter.get(false));
            if (own.isEmpty()) {
                List<Message> skipped = new ArrayList<>();
                upload.inDocuments(any -> true, skipped).stream()
                        .filter(attempt -> !upload.isStarter(attempt))
                        .forEach(all::add);
                remarks.addAll(skipped);
                if (all.stream().noneMatch(later -> later.age() < uploads.indexOf(upload))) {
                    unsearched.addAll(skipped);
                }
            } else {
                all.addAll(own);
                withUnreadDocuments.add(upload);
            }
        }
        all.forEach(attempt -> programs.add(withRoleAmong(attempt, all)));
        if (programs.isEmpty() && starterFiles.isEmpty()) {
            programs.add(uploads.get(0).unreadable());
        }
        if (programs.isEmpty()) {
            remarks.add(Message.of("attempt.only-starter", Messages.line(Messages.list(starterFiles), 200)));
        }
        return this;
    }

    /**
     * A file alone may not show what it is. One that an earlier upload imports is a module still, though it came alone.
     * One with no {@code main} is a broken program if an earlier version had that, or if there is no other.
     */
    private static Attempt withRoleAmong(Attempt attempt, List<Attempt> all) {
        Predicate<Attempt.Role> wasEarlier = role -> all.stream()
                .anyMatch(other -> other.role() == role && other.age() > attempt.age() && other.isVersionOf(attempt));
        boolean firstOfUpload = all.stream()
                .filter(other -> other.age() == attempt.age())
                .findFirst()
                .orElseThrow()
                .equals(attempt);
        Attempt.Role role = switch (attempt.role()) {
            case PROGRAM -> wasEarlier.test(Attempt.Role.IMPORTED) ? Attempt.Role.IMPORTED : Attempt.Role.PROGRAM;
            case NO_ENTRY ->
                wasEarlier.test(Attempt.Role.PROGRAM)
                                || (firstOfUpload
                                        && all.stream().noneMatch(other -> other.role() == Attempt.Role.PROGRAM))
                        ? Attempt.Role.PROGRAM
                        : Attempt.Role.NO_ENTRY;
            case IMPORTED, UNREADABLE -> attempt.role();
        };
        return new Attempt(
                attempt.submission(),
                attempt.file(),
                role,
                attempt.sources(),
                attempt.handIns(),
                attempt.age(),
                attempt.recovered());
    }

    public List<HandIn> handIns() {
        return handIns;
    }

    /** The latest upload's first, and within an upload the likeliest first. Unchanged starter code is not among them. */
    public List<Attempt> programs() {
        return Collections.unmodifiableList(programs);
    }

    /** What the student should be told, whichever program is judged. It names no other student. */
    public List<Message> remarks() {
        return Collections.unmodifiableList(remarks);
    }

    /** The programs in the documents that lie beside sources. Opening them takes time, and is seldom needed. */
    List<Attempt> besideSources() {
        for (ProgramFinder upload : withUnreadDocuments) {
            upload.inDocuments(any -> true, unsearchedBesideSources).stream()
                    .filter(attempt -> !upload.isStarter(attempt))
                    .forEach(besideSources::add);
        }
        withUnreadDocuments.clear();
        return Collections.unmodifiableList(besideSources);
    }

    /**
     * Why a document that may have a program was not read in full.
     *
     * @param lacksProgram whether a problem has none, so that even a report beside the sources may hold it
     */
    public List<Message> unsearched(boolean lacksProgram) {
        if (!lacksProgram) {
            return Collections.unmodifiableList(unsearched);
        }
        besideSources();
        return Lists.concat(unsearched, unsearchedBesideSources);
    }

    /** Whether it is unchanged starter code, but for files that lie beside it and are other problems' programs. */
    boolean isStarterWithout(Attempt program, Stream<Attempt> others) {
        Set<String> theirs = others.filter(other -> !other.equals(program) && other.age() == program.age())
                .flatMap(other -> other.sources().stream().limit(1))
                .map(FileTree.Entry::name)
                .collect(Collectors.toSet());
        return starter.hasAll(program.sources().stream()
                .filter(source -> !theirs.contains(source.name()))
                .toList());
    }

    /** The photos and PDF files, in which a person could read a program. */
    public List<String> pictures() {
        return handIns.stream()
                .flatMap(HandIn::fileNames)
                .filter(Documents::isPicture)
                .toList();
    }

    /** The pictures, and the sources that were passed over for lying in a folder such as {@code debug}. */
    public List<String> unread() {
        return Lists.concat(pictures(), List.copyOf(skippedSources));
    }

    /** A program that comes again unchanged, beside another that was mended, is no later for that. */
    public HandIn firstHolderOf(Attempt attempt) {
        return holderOf(programs.stream()
                .filter(other -> other.age() > attempt.age() && other.hasSameCodeAs(attempt))
                .max(Comparator.comparingInt(Attempt::age))
                .orElse(attempt));
    }

    /** The programs that the teacher means by a hand-in's path, or by the end of a file's. None unless it names just one. */
    public List<Attempt> named(String name) {
        List<Attempt> inHandIn = programs.stream()
                .filter(attempt -> attempt.handIns().stream()
                        .anyMatch(handIn -> handIn.path().equals(name) && holds(handIn, attempt)))
                .toList();
        if (!inHandIn.isEmpty()) {
            return inHandIn;
        }
        Predicate<String> isNamed = path -> ("/" + path).endsWith("/" + name);
        List<Attempt> sources = programs.stream()
                .filter(attempt -> attempt.role() != Attempt.Role.UNREADABLE && isNamed.test(attempt.file()))
                .toList();
        long files = handIns.stream()
                .flatMap(handIn -> handIn.files().stream())
                .map(FileTree.Entry::name)
                .filter(isNamed)
                .count();
        if (sources.size() > 1 || files > 1) {
            return List.of();
        }
        if (files == 0) {
            return sources.isEmpty()
                    ? besideSources().stream()
                            .filter(attempt -> isNamed.test(attempt.file()))
                            .limit(1)
                            .toList()
                    : sources;
        }
        return sources.isEmpty()
                ? uploads.stream()
                        .map(upload -> upload.inDocuments(isNamed, new ArrayList<>()))
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(List.of())
                : sources;
    }

    /** The hand-in that has the program's own source. */
    public static HandIn holderOf(Attempt attempt) {
        return attempt.handIns().stream()
                .filter(handIn -> holds(handIn, attempt))
                .findFirst()
                .orElse(attempt.handIns().get(0));
    }

    /** Code from a document is named after it, with an ending added. */
    private static boolean holds(HandIn handIn, Attempt attempt) {
        return handIn.files().stream().anyMatch(file -> attempt.file().startsWith(file.name()));
    }
}
