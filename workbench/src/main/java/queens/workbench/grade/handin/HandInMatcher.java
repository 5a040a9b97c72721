package queens.workbench.grade.handin;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Languages;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;
import queens.workbench.grade.roster.WorkStatus;

/** Gives each hand-in to its student, or where that is in doubt, to a row of its own. */
public final class HandInMatcher {
    private final RosterMatcher matcher;
    private final List<StudentRow> rows = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();

    /** {@code assigned} has the teacher's own decisions: students' positions in the roster, by a hand-in's path. */
    public HandInMatcher(
            RosterMatcher matcher, Languages languages, List<HandIn> handIns, Map<String, List<Integer>> assigned) {
        this.matcher = matcher;
        for (Roster.Student student : matcher.students()) {
            addRow(
                    student.id().isEmpty() ? student.name() : student.id(),
                    student.name(),
                    matcher.statusOf(rows.size()));
        }
        Map<String, Set<String>> sendersByOwner = handIns.stream()
                .collect(Collectors.groupingBy(HandIn::owner, Collectors.mapping(HandIn::sender, Collectors.toSet())));
        List<Match> matches = withoutNamesakes(
                handIns,
                handIns.stream()
                        .map(handIn -> new OwnerClues(handIn, matcher, languages))
                        .map(clues -> OwnerRule.firstFor(clues).match(clues))
                        .toList(),
                assigned);
        Set<List<Integer>> sure = matches.stream()
                .filter(match -> match.certainty() == Certainty.SURE)
                .map(Match::students)
                .collect(Collectors.toSet());
        Map<String, StudentRow> spareBySender = new LinkedHashMap<>();
        for (int number = 0; number < handIns.size(); number++) {
            HandIn handIn = handIns.get(number);
            Match match = matches.get(number);
            // A file that may be someone else's must not displace the student's own.
            boolean displaces = match.certainty() != Certainty.SURE && sure.contains(match.students());
            String label =
                    sendersByOwner.getOrDefault(handIn.owner(), Set.of()).size() == 1 ? handIn.owner() : handIn.path();
            StudentRow row = match.isSettled() && !displaces
                    ? studentsRow(handIn, match)
                    : spareBySender.computeIfAbsent(handIn.sender(), any -> spareRow(label, handIn, match));
            row.handIns().add(handIn);
            assigned.getOrDefault(handIn.path(), List.of()).stream()
                    .skip(1)
                    .forEach(partner -> rows.get(partner).handIns().add(handIn));
            handIn.refusals()
                    .forEach(refusal -> row.remarks().add(new Remark(Remark.Audience.TEACHER_AND_STUDENT, refusal)));
            notes.addAll(handIn.refusals());
        }
        if (matcher.hasRoster() && !spareBySender.isEmpty()) {
            Suggester suggester = new Suggester(matcher, languages);
            spareBySender.values().forEach(row -> suggest(row, suggester));
        }
    }

    /** Applies the teacher's decisions. Two logins that still go to one student are two people, so neither counts. */
    private static List<Match> withoutNamesakes(
            List<HandIn> handIns, List<Match> found, Map<String, List<Integer>> assigned) {
        Map<List<Integer>, Set<String>> logins = new HashMap<>();
        for (int i = 0; i < handIns.size(); i++) {
            if (handIns.get(i).origin().isPresent()
                    && found.get(i).isSettled()
                    && !assigned.containsKey(handIns.get(i).path())) {
                logins.computeIfAbsent(found.get(i).students(), any -> new HashSet<>())
                        .add(handIns.get(i).sender());
            }
        }
        Map<String, List<Integer>> bySender = new HashMap<>();
        handIns.stream().filter(handIn -> assigned.containsKey(handIn.path())).forEach(handIn -> {
            List<Integer> student = requireNonNull(assigned.get(handIn.path()));
            bySender.put(handIn.sender(), student);
            Optional.ofNullable(logins.get(student))
                    .filter(any -> handIn.origin().isPresent())
                    .ifPresent(senders -> senders.add(handIn.sender()));
        });
        return IntStream.range(0, handIns.size())
                .mapToObj(i -> {
                    List<Integer> decided = bySender.get(handIns.get(i).sender());
                    if (decided != null) {
                        return new Match(List.of(decided.get(0)), Certainty.SURE, true);
                    }
                    boolean shared = handIns.get(i).origin().isPresent()
                            && logins.getOrDefault(found.get(i).students(), Set.of())
                                            .size()
                                    > 1;
                    return shared ? new Match(found.get(i).students(), Certainty.UNSURE, true) : found.get(i);
                })
                .toList();
    }

    private void suggest(StudentRow row, Suggester suggester) {
        if (row.suggestions().isEmpty()) {
            HandIn handIn = row.handIns().get(0);
            row.suggestions()
                    .addAll(suggester.nearest(
                            handIn, student -> !rows.get(student).handIns().isEmpty()));
            if (!row.suggestions().isEmpty()) {
                Message whose = Messages.join(
                        Message.of("support.or"),
                        row.suggestions().stream().map(Suggestion::message).toList());
                row.remarks().add(Remark.forTeacher(Message.of("grade.perhaps", whose)));
                notes.add(Message.of("grade.may-be-from", handIn.path(), whose));
            }
        }
    }

    /** The roster's students in its order, then the hand-ins that went to none. */
    public List<StudentRow> rows() {
        return rows;
    }

    /** The doubts and refusals that the teacher should hear of. */
    public List<Message> notes() {
        return notes;
    }

    private StudentRow addRow(String student, String name, WorkStatus status) {
        StudentRow row = new StudentRow(
                student, name, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), status);
        rows.add(row);
        return row;
    }

    private StudentRow studentsRow(HandIn handIn, Match match) {
        StudentRow row = rows.get(match.students().get(0));
        if (!Messages.isNone(match.note())) {
            row.remarks().add(Remark.forTeacher(match.note()));
            notes.add(Message.of("grade.matched-with-doubt", handIn.path(), match.note()));
        }
        match.others()
                .forEach(other -> rows.get(other)
                        .remarks()
                        .add(Remark.forTeacher(Message.of("grade.also-named", handIn.path()))));
        return row;
    }

    private StudentRow spareRow(String label, HandIn handIn, Match match) {
        StudentRow row = addRow(label, "", WorkStatus.UNKNOWN);
        if (matcher.hasRoster()) {
            List<Integer> candidates = Lists.concat(match.students(), match.others());
            Message doubt =
                    doubt(candidates.stream().map(matcher.students()::get).toList());
            row.remarks().add(Remark.forTeacher(doubt));
            candidates.forEach(student -> row.suggestions()
                    .add(new Suggestion(matcher.students().get(student), Message.of("grade.near-named"))));
            notes.add(Message.of("grade.given-to-no-one", handIn.path(), doubt));
            candidates.forEach(student -> rows.get(student)
                    .remarks()
                    .add(Remark.forTeacher(Message.of("grade.see-ambiguous", handIn.path()))));
        }
        return row;
    }

    private static Message doubt(List<Roster.Student> candidates) {
        return switch (candidates.size()) {
            case 0 -> Message.of("grade.unmatched");
            case 1 -> Message.of("grade.student-or-stranger", candidates.get(0));
            default -> Message.of("grade.ambiguous", Messages.join(Message.of("support.or"), candidates));
        };
    }
}
