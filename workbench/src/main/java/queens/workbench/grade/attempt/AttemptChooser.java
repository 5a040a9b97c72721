package queens.workbench.grade.attempt;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.project.FailedContent;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.files.FileAges;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.grade.handin.HandIn;

/** Picks a student's latest attempt that holds a program. Where nothing says which that is, all count as one. */
public final class AttemptChooser {
    private final Languages languages;
    private final Recovery recovery;

    public AttemptChooser(Languages languages) {
        this.languages = languages;
        this.recovery = new Recovery(languages);
    }

    public Attempt latest(List<HandIn> handIns) {
        List<Message> remarks = new ArrayList<>();
        Map<String, Message> recovered = new LinkedHashMap<>();
        boolean stamped = handIns.stream().noneMatch(handIn -> handIn.stamp().isEmpty());
        boolean anySource = handIns.stream().anyMatch(this::hasSource);
        List<HandIn> readable = handIns.stream()
                .map(handIn -> (stamped ? hasSource(handIn) : anySource)
                        ? handIn
                        : withCodeIn(handIn, handIn.files(), recovered, remarks))
                .toList();
        List<HandIn> kept =
                readable.size() == 1 ? readable : stamped ? byStamp(readable, remarks) : byFileTime(readable, remarks);
        return attempt(kept, recovered, remarks);
    }

    /** The teacher's choice, which is a hand-in's path or the end of a file's. Empty unless it names just one. */
    public Optional<Attempt> picked(List<HandIn> handIns, String name) {
        List<HandIn> whole =
                handIns.stream().filter(handIn -> handIn.path().equals(name)).toList();
        if (!whole.isEmpty()) {
            return Optional.of(latest(whole));
        }
        List<FileTree.Entry> named = handIns.stream()
                .flatMap(handIn -> handIn.files().stream())
                .filter(file -> ("/" + file.name()).endsWith("/" + name))
                .toList();
        if (named.size() != 1) {
            return Optional.empty();
        }
        FileTree.Entry file = named.get(0);
        HandIn holder = handIns.stream()
                .filter(handIn -> handIn.files().contains(file))
                .findFirst()
                .orElseThrow();
        List<Message> remarks = new ArrayList<>();
        Map<String, Message> recovered = new LinkedHashMap<>();
        Set<String> programs = programsIn(List.of(holder));
        HandIn narrowed = languages.of(file.name()).isPresent()
                ? holder.withFiles(holder.files().stream()
                        .filter(other -> other.equals(file) || !programs.contains(other.name()))
                        .filter(other -> FailedContent.of(other).isEmpty())
                        .toList())
                : withCodeIn(holder.withFiles(named), named, recovered, remarks);
        return Optional.of(attempt(List.of(narrowed), recovered, remarks));
    }

    private List<HandIn> byStamp(List<HandIn> attempts, List<Message> remarks) {
        List<HandIn> latestFirst = attempts.stream()
                .sorted(Comparator.comparing(HandIn::stamp).reversed())
                .toList();
        HandIn chosen = latestFirst.stream().filter(this::hasSource).findFirst().orElse(latestFirst.get(0));
        remarks.add(
                chosen.equals(latestFirst.get(0))
                        ? Message.of("attempt.latest-by-stamp", chosen.stamp(), attempts.size())
                        : Message.of(
                                "attempt.later-has-no-program",
                                chosen.stamp(),
                                latestFirst.get(0).stamp()));
        return List.of(chosen);
    }

    /** A hand-in with no program of its own, such as a header or a module, stays whatever its time. */
    private List<HandIn> byFileTime(List<HandIn> handIns, List<Message> remarks) {
        Set<String> programs = programsIn(handIns);
        List<HandIn> attempts = handIns.stream()
                .filter(handIn -> handIn.files().stream().anyMatch(file -> programs.contains(file.name())))
                .toList();
        if (attempts.stream().anyMatch(handIn -> handIn.modified().isEmpty())) {
            return handIns;
        }
        ToIntFunction<Instant> age = FileAges.among(
                attempts.stream().map(handIn -> handIn.modified().orElseThrow()).toList());
        Map<Boolean, List<HandIn>> isLatest = attempts.stream()
                .collect(Collectors.partitioningBy(
                        handIn -> age.applyAsInt(handIn.modified().orElseThrow()) == 0));
        List<HandIn> older = requireNonNull(isLatest.get(false));
        if (!older.isEmpty()) {
            remarks.add(Message.of("attempt.latest-by-time", names(requireNonNull(isLatest.get(true))), names(older)));
        }
        return handIns.stream().filter(handIn -> !older.contains(handIn)).toList();
    }

    private HandIn withCodeIn(
            HandIn handIn, List<FileTree.Entry> documents, Map<String, Message> recovered, List<Message> remarks) {
        List<FileTree.Entry> files = new ArrayList<>(handIn.files());
        for (Recovery.Found found : recovery.codeIn(documents, remarks)) {
            files.add(found.source());
            recovered.put(found.source().name(), Message.of("attempt.recovered", Names.fileName(found.document())));
        }
        return handIn.withFiles(files);
    }

    private Attempt attempt(List<HandIn> handIns, Map<String, Message> recovered, List<Message> remarks) {
        List<String> folders = handIns.stream()
                .map(handIn -> Names.folder(handIn.path()))
                .distinct()
                .toList();
        int wrapper = folders.size() == 1 ? folders.get(0).length() : 0;
        List<FileTree.Entry> files =
                handIns.stream().flatMap(handIn -> handIn.files().stream()).toList();
        files.stream()
                .flatMap(file -> Stream.ofNullable(recovered.get(file.name())))
                .distinct()
                .forEach(remarks::add);
        Submission submission = new Submission(
                handIns.stream().map(HandIn::path).collect(Collectors.joining(" + ")),
                files.stream()
                        .map(file -> file.named(file.name().substring(wrapper)))
                        .toList(),
                false);
        return new Attempt(
                submission,
                remarks,
                handIns.stream().noneMatch(this::hasSource)
                        && programsIn(handIns).isEmpty());
    }

    /** What queens failed to open may hold one, so no earlier attempt is judged in its place. */
    private boolean hasSource(HandIn handIn) {
        return handIn.files().stream()
                .anyMatch(file -> languages.of(file.name()).isPresent()
                        || FailedContent.of(file).isPresent());
    }

    private Set<String> programsIn(List<HandIn> handIns) {
        return Judge.programsIn(
                new Submission(
                        "",
                        handIns.stream()
                                .flatMap(handIn -> handIn.files().stream())
                                .toList(),
                        false),
                languages);
    }

    private static Message names(List<HandIn> handIns) {
        return Messages.line(
                Messages.list(handIns.stream()
                        .map(handIn -> Names.fileName(handIn.path()))
                        .toList()),
                200);
    }
}
