package queens.workbench.grade.handin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.Roster;
import queens.workbench.grade.roster.Match;
import queens.workbench.grade.roster.Match.Certainty;
import queens.workbench.grade.roster.RosterMatcher;

/** Gives each hand-in to its student, or where that is in doubt, to a row of its own. */
public final class HandInMatcher {
    private final RosterMatcher matcher;
    private final List<StudentRow> rows = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();

    public HandInMatcher(RosterMatcher matcher, Languages languages, List<HandIn> handIns) {
        this.matcher = matcher;
        matcher.students()
                .forEach(student -> addRow(student.id().isEmpty() ? student.name() : student.id(), student.name()));
        Map<String, Long> owners =
                handIns.stream().collect(Collectors.groupingBy(HandIn::owner, Collectors.counting()));
        List<Match> matches = handIns.stream()
                .map(handIn -> new OwnerClues(handIn, matcher, languages))
                .map(clues -> OwnerRule.firstFor(clues).match(clues))
                .toList();
        Set<List<Integer>> sure = matches.stream()
                .filter(match -> match.certainty() == Certainty.SURE)
                .map(Match::students)
                .collect(Collectors.toSet());
        for (int number = 0; number < handIns.size(); number++) {
            HandIn handIn = handIns.get(number);
            Match match = matches.get(number);
            // A file that may be someone else's must not displace the student's own.
            boolean displaces = match.certainty() != Certainty.SURE && sure.contains(match.students());
            String label = owners.getOrDefault(handIn.owner(), 0L) == 1 ? handIn.owner() : handIn.path();
            StudentRow row =
                    match.isSettled() && !displaces ? studentsRow(handIn, match) : spareRow(label, handIn, match);
            row.handIns().add(handIn);
            row.remarks().addAll(handIn.refusals());
            notes.addAll(handIn.refusals());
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

    private StudentRow addRow(String student, String name) {
        StudentRow row = new StudentRow(student, name, new ArrayList<>(), new ArrayList<>());
        rows.add(row);
        return row;
    }

    private StudentRow studentsRow(HandIn handIn, Match match) {
        StudentRow row = rows.get(match.students().get(0));
        if (!Messages.isNone(match.note())) {
            row.remarks().add(match.note());
            notes.add(Message.of("grade.matched-with-doubt", handIn.path(), match.note()));
        }
        match.others().forEach(other -> rows.get(other).remarks().add(Message.of("grade.also-named", handIn.path())));
        return row;
    }

    private StudentRow spareRow(String label, HandIn handIn, Match match) {
        StudentRow row = addRow(label, "");
        if (matcher.hasRoster()) {
            List<Integer> candidates = Stream.concat(match.students().stream(), match.others().stream())
                    .toList();
            Message doubt =
                    doubt(candidates.stream().map(matcher.students()::get).toList());
            row.remarks().add(doubt);
            notes.add(Message.of("grade.given-to-no-one", handIn.path(), doubt));
            candidates.forEach(
                    student -> rows.get(student).remarks().add(Message.of("grade.see-ambiguous", handIn.path())));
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
