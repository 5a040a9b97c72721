package queens.workbench.grade.roster;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

    Roster.Student firstNamed() {
        return roster.students().get(names.get(0).student());
    }

    String firstSeatNumber() {
        return MentionFinder.normal(roster.students().get(bySeatNumber().get(0)).id());
    }

    /** A number that has as many digits as the named student's id, but is not that id. */
    Optional<String> strangeId() {
        String id = MentionFinder.normal(firstNamed().id());
        int digits = id.replaceAll("\\D", "").length();
        return NUMBER.matcher(names.get(0).text())
                .results()
                .map(MatchResult::group)
                .filter(number -> digits > LONG_ID_LENGTH && number.length() == digits && !id.contains(number))
                .findFirst();
    }

    private static List<Integer> students(Stream<Mention> mentions) {
        return mentions.map(Mention::student).distinct().toList();
    }
}
