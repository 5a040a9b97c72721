package queens.workbench.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Build;
import queens.checker.Judge;
import queens.support.Message;
import queens.support.MessageException;
import queens.workbench.check.Check;
import queens.workbench.grade.attempt.Starter;
import queens.workbench.grade.evidence.FreshFailure;
import queens.workbench.grade.evidence.FreshFailures;
import queens.workbench.grade.evidence.FreshInputs;
import queens.workbench.grade.evidence.Similarity;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.roster.Groups;

/** The flags on one problem's programs, and the new inputs to show to students. No mark depends on any of it. */
final class Evidence {
    private static final int MOST_NAMED_AS_SIMILAR = 5;

    final List<Similarity.Pair> pairs;
    private final List<Download.Entry> entries;
    private final List<Message> notes;
    private final Map<String, Long> groupSizes;
    private final Map<Integer, Message> tables;
    private final Map<Integer, FreshFailure> fresh;
    private final Map<Integer, List<Similarity.Pair>> pairsByRow = new HashMap<>();

    private interface Search<T> {
        Map<Integer, T> run() throws IOException;
    }

    /** {@code parts} has each row's. What goes wrong is added to {@code notes}. */
    Evidence(
            Judge judge,
            Check check,
            List<Download.Entry> entries,
            List<LabRun.Part> parts,
            GradeOptions options,
            Starter starter,
            List<Message> notes)
            throws IOException {
        this.entries = entries;
        this.notes = notes;
        this.groupSizes = entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.row().status().group(), Collectors.counting()));
        this.tables = options.flags() ? onFreshInputs(new FreshInputs(judge, check)::failures) : Map.of();
        this.fresh = options.freshFailures() ? onFreshInputs(new FreshFailures(judge, check)::in) : Map.of();
        Set<Integer> seen = new HashSet<>();
        List<Optional<Build>> byRow = parts.stream()
                .map(part -> part.assessment()
                        .filter(any -> seen.add(part.position()))
                        .map(judged -> judged.judgement().build()))
                .toList();
        this.pairs = options.flags() ? Similarity.among(byRow, starter.sources(), this::arePartners) : List.of();
        pairs.forEach(pair -> List.of(pair.one(), pair.other())
                .forEach(row -> pairsByRow
                        .computeIfAbsent(row, any -> new ArrayList<>())
                        .add(pair)));
    }

    List<Flag> flags(int row, LabRun.Part part) {
        return Stream.concat(
                        Stream.ofNullable(tables.get(part.position()))
                                .map(text -> new Flag(Flag.Kind.FRESH_INPUT, text)),
                        pairsOf(row)
                                .map(pair -> new Flag(
                                        Flag.Kind.SIMILAR,
                                        Message.of(
                                                "flag.similar",
                                                pair.percent(),
                                                entries.get(pair.one() + pair.other() - row)
                                                        .title()))))
                .toList();
    }

    List<Integer> similarTo(int row) {
        return pairsOf(row).map(pair -> pair.one() + pair.other() - row).toList();
    }

    Optional<FreshFailure> freshFailure(LabRun.Part part) {
        return Optional.ofNullable(fresh.get(part.position()));
    }

    private Stream<Similarity.Pair> pairsOf(int row) {
        return pairsByRow.getOrDefault(row, List.of()).stream().limit(MOST_NAMED_AS_SIMILAR);
    }

    private boolean arePartners(int one, int other) {
        StudentRow first = entries.get(one).row();
        StudentRow second = entries.get(other).row();
        String group = first.status().group();
        return !Collections.disjoint(first.handIns(), second.handIns())
                || (!group.isEmpty()
                        && group.equals(second.status().group())
                        && groupSizes.getOrDefault(group, 0L) <= Groups.LARGEST_TEAM);
    }

    /** A setter's generator that fails must not cost the class its marks. */
    private <T> Map<Integer, T> onFreshInputs(Search<T> search) throws IOException {
        try {
            return search.run();
        } catch (MessageException e) {
            Message note = Message.of("grade.no-fresh-inputs", e.message());
            if (!notes.contains(note)) {
                notes.add(note);
            }
            return Map.of();
        }
    }
}
