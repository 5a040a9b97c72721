package queens.workbench.grade.handin;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.checker.Languages;
import queens.support.Lists;
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;
import queens.workbench.grade.roster.WorkStatus;

/** Gives each hand-in to its students, or where that is in doubt, to a row of its own. */
public final class HandInMatcher {
    private static final int MOST_SUGGESTED = 3;

    private final RosterMatcher matcher;
    private final Languages languages;
    private final List<StudentRow> rows = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private final Map<String, StudentRow> spareBySender = new HashMap<>();
    private @Nullable Suggester suggester;

    /** {@code assigned} has the teacher's own decisions: students' positions in the roster, by a hand-in's path. */
    public HandInMatcher(
            RosterMatcher matcher, Languages languages, List<HandIn> handIns, Map<String, List<Integer>> assigned)
            throws IOException {
        this.matcher = matcher;
        this.languages = languages;
        Map<String, List<Integer>> decided = new HashMap<>();
        handIns.stream()
                .filter(handIn -> assigned.containsKey(handIn.path()))
                .forEach(handIn -> decided.merge(
                        handIn.sender(),
                        requireNonNull(assigned.get(handIn.path())),
                        (some, more) ->
                                Lists.concat(some, more).stream().distinct().toList()));
        List<Claim> claims = Claims.settle(matcher, languages, handIns, decided);
        addStudents(claims);
        for (int i = 0; i < handIns.size(); i++) {
            for (int student : claims.get(i).holders()) {
                rows.get(student).handIns().add(handIns.get(i));
            }
        }
        Map<String, Set<String>> sendersByOwner = handIns.stream()
                .collect(Collectors.groupingBy(HandIn::owner, Collectors.mapping(HandIn::sender, Collectors.toSet())));
        for (int i = 0; i < handIns.size(); i++) {
            HandIn handIn = handIns.get(i);
            LeftOut leftOut = new LeftOut(handIn, languages);
            List<Doubt> damage = leftOut.damage().map(why -> new Doubt(Doubt.Kind.DAMAGED, handIn, why)).stream()
                    .toList();
            List<StudentRow> holders =
                    claims.get(i).holders().stream().map(rows::get).toList();
            if (holders.isEmpty()) {
                boolean unique =
                        sendersByOwner.getOrDefault(handIn.owner(), Set.of()).size() == 1;
                holders = List.of(setAside(unique ? handIn.owner() : handIn.path(), handIn, claims.get(i), damage));
            } else {
                credit(handIn, claims.get(i), damage, decided.getOrDefault(handIn.sender(), List.of()));
            }
            for (Message remark : leftOut.remarks()) {
                holders.forEach(row -> row.remarks().add(new Remark(Remark.Audience.TEACHER_AND_STUDENT, remark)));
                notes.add(remark);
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

    /** What a roster says of a shared hand-in is in the row of the member who uploaded it. */
    private void addStudents(List<Claim> claims) {
        Map<Integer, Integer> uploaders = new HashMap<>();
        for (Claim claim : claims) {
            Optional<Integer> uploader = claim.owners().stream()
                    .findFirst()
                    .or(() -> claim.partners().stream().filter(this::hasTime).findFirst());
            uploader.ifPresent(found -> claim.partners().stream()
                    .filter(partner -> !claim.owners().isEmpty() || !hasTime(partner))
                    .forEach(partner -> uploaders.put(partner, found)));
        }

        for (Roster.Student student : matcher.students()) {
            addRow(
                    student.id().isEmpty() ? student.name() : student.id(),
                    student.name(),
                    matcher.statusOf(uploaders.getOrDefault(rows.size(), rows.size())));
        }
    }

    private boolean hasTime(int student) {
        return matcher.statusOf(student).handedIn().isPresent();
    }

    private StudentRow addRow(String student, String name, WorkStatus status) {
        StudentRow row = new StudentRow(
                student, name, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), status);
        rows.add(row);
        return row;
    }

    /** The students whom the teacher has {@code confirmed} for it are spared its doubts. */
    private void credit(HandIn handIn, Claim claim, List<Doubt> damage, List<Integer> confirmed) {
        for (int student : claim.holders()) {
            StudentRow row = rows.get(student);
            if (claim.holders().size() > 1) {
                List<Integer> others = claim.holders().stream()
                        .filter(other -> other != student)
                        .toList();
                row.remarks()
                        .add(Remark.forTeacher(
                                Message.of("grade.shared-with", listed(Message.of("support.and"), others))));
            }
            if (!Messages.isNone(claim.note())) {
                row.remarks().add(Remark.forTeacher(claim.note()));
            }
            if (!confirmed.contains(student)) {
                row.doubts().addAll(damage);
                if (row.status().draft()) {
                    row.doubts().add(new Doubt(Doubt.Kind.DRAFT, handIn, Message.of("grade.draft", handIn.path())));
                }
            }
        }
        if (!Messages.isNone(claim.note())) {
            notes.add(Message.of("grade.has-remark", handIn.path(), claim.note()));
        }
        Message why =
                Message.of("grade.perhaps-partner", handIn.path(), listed(Message.of("support.and"), claim.holders()));
        List<Integer> lacking =
                claim.candidates().stream().filter(this::lacksHandIn).toList();
        doubt(lacking, handIn, why, damage);
        lacking.forEach(student -> rows.get(student).remarks().add(Remark.forTeacher(why)));
    }

    private StudentRow setAside(String label, HandIn handIn, Claim claim, List<Doubt> damage) {
        StudentRow row = spareBySender.computeIfAbsent(handIn.sender(), any -> addRow(label, "", WorkStatus.UNKNOWN));
        row.handIns().add(handIn);
        row.doubts().addAll(damage);
        if (!matcher.hasRoster()) {
            return row;
        }
        List<Suggestion> suggestions = claim.candidates().isEmpty()
                ? nearest(handIn)
                : claim.candidates().stream()
                        .map(student -> new Suggestion(
                                matcher.students().get(student), Message.of("grade.near-named"), student))
                        .toList();
        List<Message> said = new ArrayList<>(List.of(ambiguity(claim.candidates())));
        if (!Messages.isNone(claim.note())) {
            said.add(claim.note());
        }
        List<Suggestion> shown = claim.candidates().isEmpty()
                ? suggestions.stream().limit(MOST_SUGGESTED).toList()
                : suggestions;
        if (claim.candidates().isEmpty() && !shown.isEmpty()) {
            said.add(Message.of(
                    "grade.perhaps",
                    Messages.join(
                            Message.of("support.or"),
                            shown.stream().map(Suggestion::message).toList())));
        }
        Message why = Message.of("grade.given-to-no-one", handIn.path(), Messages.clauses(said));
        if (row.handIns().size() == 1) {
            row.suggestions().addAll(shown);
            said.forEach(text -> row.remarks().add(Remark.forTeacher(text)));
            notes.add(why);
            claim.candidates()
                    .forEach(student -> rows.get(student)
                            .remarks()
                            .add(Remark.forTeacher(Message.of("grade.see-ambiguous", handIn.path()))));
        }
        List<Integer> named = suggestions.stream().map(Suggestion::position).toList();
        // A weak likeness to someone who has handed in rules no one out, and a platform's unknown name may be a
        // group's.
        boolean anyones =
                !claim.firm() && (handIn.origin().isPresent() || named.stream().noneMatch(this::lacksHandIn));
        Stream<Integer> lacking = IntStream.range(
                        0, anyones ? matcher.students().size() : 0)
                .boxed()
                .filter(this::lacksHandIn);
        // Ids run in sequence, so a classmate who is not on the roster is one digit away from many who are.
        boolean hasOwnId = claim.candidates().isEmpty() && handIn.owner().matches("(?s).*\\d{4}.*");
        Stream<Integer> alike = named.stream().filter(student -> !hasOwnId || lacksHandIn(student));
        doubt(Stream.concat(alike, lacking).distinct().toList(), handIn, why, damage);
        return row;
    }

    private void doubt(List<Integer> students, HandIn handIn, Message why, List<Doubt> damage) {
        List<Doubt> doubts = Lists.concat(List.of(new Doubt(Doubt.Kind.MAY_BE_THEIRS, handIn, why)), damage);
        students.forEach(student -> rows.get(student).doubts().addAll(doubts));
    }

    private List<Suggestion> nearest(HandIn handIn) {
        if (suggester == null) {
            suggester = new Suggester(matcher, languages);
        }
        return suggester.nearest(handIn, student -> !lacksHandIn(student));
    }

    private boolean lacksHandIn(int student) {
        return rows.get(student).handIns().isEmpty();
    }

    private Message ambiguity(List<Integer> candidates) {
        return switch (candidates.size()) {
            case 0 -> Message.of("grade.unmatched");
            case 1 -> Message.of("grade.student-or-stranger", matcher.students().get(candidates.get(0)));
            default -> Message.of("grade.ambiguous", listed(Message.of("support.or"), candidates));
        };
    }

    private Message listed(Message separator, List<Integer> students) {
        return Messages.line(
                Messages.join(
                        separator,
                        students.stream().map(matcher.students()::get).toList()),
                300);
    }
}
