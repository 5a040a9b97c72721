package queens.workbench.grade.roster;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.support.Lists;

/** The ids and the names of a roster's students that one file name contains. Students are positions in the roster. */
record NameClues(Roster roster, List<Mention> ids, List<Mention> names) {
    /** A shorter id, such as a seat number, could as well be the 2 of "hw2". */
    private static final int LONG_ID_LENGTH = 4;

    private static final Pattern NUMBER = Pattern.compile("\\d+");

    List<Integer> byName() {
        return students(names.stream());
    }

    List<Integer> byAnyId() {
        return students(ids.stream());
    }

    List<Integer> byLongId() {
        return students(ids.stream().filter(id -> id.length() >= LONG_ID_LENGTH));
    }

    List<Integer> bySeatNumber() {
        return students(seatNumbers());
    }

    Stream<Mention> seatNumbers() {
        return ids.stream().filter(Mention::mayBeSeatNumber);
    }

    List<Integer> bySeatNumberAndName() {
        return bySeatNumber().stream().filter(byName()::contains).toList();
    }

    /** The ids that count: the long ones, or else the seat numbers that stand beside their own students' names. */
    List<Integer> byId() {
        return byLongId().isEmpty() ? bySeatNumberAndName() : byLongId();
    }

    /** The students who are named besides those. A namesake of theirs is not, nor by chance a part of a word. */
    List<Integer> byOtherName() {
        return students(otherNames());
    }

    /** The students with an id or a name in it. */
    List<Integer> everyone() {
        return Lists.concat(byId(), byOtherName());
    }

    boolean namesEachId() {
        return byName().containsAll(byId());
    }

    /** Whether each stands for one student beyond doubt. The 1001 of P1001 does not, nor a name that two students have. */
    boolean areAllDistinct() {
        return byId().stream()
                        .allMatch(student -> byName().contains(student)
                                || students(seatNumbers()).contains(student))
                && otherNames()
                        .noneMatch(name -> mayBePartOfLongerName(name)
                                || names.stream()
                                        .anyMatch(other -> other.student() != name.student() && other.overlaps(name)));
    }

    boolean mayBePartOfLongerName(Mention name) {
        return name.apartFrom(names).mayBePartOfLongerName();
    }

    private Stream<Mention> otherNames() {
        List<Integer> known = byId();
        boolean confirmed = !known.isEmpty() && namesEachId();
        return names.stream()
                .filter(name -> names.stream()
                        .noneMatch(other -> known.contains(other.student())
                                && (other.student() == name.student() || other.overlaps(name))))
                .filter(name -> !(confirmed && mayBePartOfLongerName(name)));
    }

    /** Whether it has a number with as many digits as the named student's id, which is not that id. */
    boolean hasStrangeId() {
        String id = MentionFinder.normal(
                roster.students().get(names.get(0).student()).id());
        int digits = id.replaceAll("\\D", "").length();
        return NUMBER.matcher(names.get(0).text())
                .results()
                .map(MatchResult::group)
                .anyMatch(number -> digits > LONG_ID_LENGTH && number.length() == digits && !id.contains(number));
    }

    private static List<Integer> students(Stream<Mention> mentions) {
        return mentions.map(Mention::student).distinct().toList();
    }
}
