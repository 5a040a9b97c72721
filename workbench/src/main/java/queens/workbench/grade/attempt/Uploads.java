package queens.workbench.grade.attempt;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import queens.checker.Judge;
import queens.checker.Start;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.support.files.FileAges;
import queens.workbench.grade.handin.HandIn;

/** Puts a student's hand-ins in order of time. Where nothing says which is later, they count as one upload. */
final class Uploads {
    private Uploads() {}

    static boolean areStamped(List<HandIn> handIns) {
        return handIns.stream().noneMatch(handIn -> handIn.stamp().isEmpty());
    }

    /** Without stamps, a hand-in that holds no program, such as a header or a module, is a part of every upload. */
    static List<List<HandIn>> latestFirst(List<HandIn> handIns, Judge judge) {
        if (handIns.size() == 1 || areStamped(handIns)) {
            return handIns.stream()
                    .sorted(Comparator.comparing(HandIn::stamp).reversed())
                    .map(List::of)
                    .toList();
        }
        List<FileTree.Entry> files =
                handIns.stream().flatMap(handIn -> handIn.files().stream()).toList();
        Set<String> programs = judge.startsIn(new Submission("", files, false)).stream()
                .filter(start -> start.hasEntryPoint() && !start.imported())
                .map(Start::name)
                .collect(Collectors.toSet());
        Predicate<HandIn> holdsProgram =
                handIn -> handIn.files().stream().anyMatch(file -> programs.contains(file.name()));
        List<Optional<Instant>> times =
                handIns.stream().filter(holdsProgram).map(HandIn::modified).toList();
        if (times.isEmpty() || times.contains(Optional.<Instant>empty())) {
            return List.of(handIns);
        }
        ToIntFunction<Instant> ageOf =
                FileAges.among(times.stream().map(Optional::orElseThrow).toList());
        return times.stream()
                .map(time -> ageOf.applyAsInt(time.orElseThrow()))
                .distinct()
                .sorted()
                .map(age -> handIns.stream()
                        .filter(handIn -> !holdsProgram.test(handIn)
                                || ageOf.applyAsInt(handIn.modified().orElseThrow()) == age)
                        .toList())
                .toList();
    }

    /** Whether one hand-in is known to have come before another. */
    static boolean isBefore(HandIn one, HandIn other) {
        if (areStamped(List.of(one, other))) {
            return one.stamp().compareTo(other.stamp()) < 0;
        }
        return one.modified().isPresent()
                && other.modified().isPresent()
                && FileAges.among(List.of(one.modified().get(), other.modified().get()))
                                .applyAsInt(one.modified().get())
                        > 0;
    }
}
