package queens.workbench.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.support.files.Names;
import queens.workbench.grade.RosterMatcher.Certainty;
import queens.workbench.grade.RosterMatcher.Match;

/** Gives each hand-in to its student, or where that is in doubt, to a row of its own. */
final class Seating {
    private final Roster roster;
    private final RosterMatcher matcher;
    private final Languages languages;
    private final List<Seat> seats = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** A row of the gradebook before judging. */
    record Seat(String student, String name, List<HandIn> handIns, List<String> remarks) {
        /** All of a student's hand-ins count as one, in which the usual rule picks the program. */
        Submission submission() {
            String path = handIns.stream().map(HandIn::path).collect(Collectors.joining(" + "));
            String wrapper = handIns.stream()
                                    .map(handIn -> Names.folder(handIn.path()))
                                    .distinct()
                                    .count()
                            == 1
                    ? Names.folder(handIns.get(0).path())
                    : "";
            return new Submission(
                    path,
                    handIns.stream()
                            .flatMap(handIn -> handIn.files().stream())
                            .map(file -> new FileTree.Entry(
                                    file.name().substring(wrapper.length()), file.size(), file.content(), file.path()))
                            .toList(),
                    false);
        }
    }

    Seating(Roster roster, RosterMatcher matcher, Languages languages, List<HandIn> handIns) {
        this.roster = roster;
        this.matcher = matcher;
        this.languages = languages;
        roster.students()
                .forEach(student -> addSeat(student.id().isEmpty() ? student.name() : student.id(), student.name()));
        Map<String, Long> owners =
                handIns.stream().collect(Collectors.groupingBy(HandIn::owner, Collectors.counting()));
        List<Match> matches = handIns.stream().map(this::match).toList();
        Set<List<Integer>> sure = matches.stream()
                .filter(match -> match.certainty() == Certainty.SURE)
                .map(Match::students)
                .collect(Collectors.toSet());
        for (int number = 0; number < handIns.size(); number++) {
            HandIn handIn = handIns.get(number);
            Match match = matches.get(number);
            // A file that may be someone else's must not displace the student's own.
            Seat seat = match.isSettled() && (match.certainty() == Certainty.SURE || !sure.contains(match.students()))
                    ? studentsSeat(handIn, match)
                    : spareSeat(
                            owners.getOrDefault(handIn.owner(), 0L) == 1 ? handIn.owner() : handIn.path(),
                            handIn,
                            match);
            seat.handIns().add(handIn);
            seat.remarks().addAll(handIn.refusals());
            notes.addAll(handIn.refusals());
        }
    }

    List<Seat> seats() {
        return seats;
    }

    /** The doubts and refusals that the teacher should hear of. */
    List<String> notes() {
        return notes;
    }

    private Seat addSeat(String student, String name) {
        Seat seat = new Seat(student, name, new ArrayList<>(), new ArrayList<>());
        seats.add(seat);
        return seat;
    }

    private Seat studentsSeat(HandIn handIn, Match match) {
        Seat seat = seats.get(match.students().get(0));
        if (!match.note().isEmpty()) {
            seat.remarks().add(match.note());
            notes.add(handIn.path() + " was " + match.note());
        }
        match.others().forEach(other -> seats.get(other).remarks().add("also named in " + handIn.path()));
        return seat;
    }

    private Seat spareSeat(String label, HandIn handIn, Match match) {
        Seat seat = addSeat(label, "");
        if (!roster.students().isEmpty()) {
            List<Integer> candidates = Stream.concat(match.students().stream(), match.others().stream())
                    .toList();
            String doubt = candidates.isEmpty()
                    ? "unmatched: no id or name of the roster is in its name"
                    : "ambiguous: it could be " + describe(candidates, " or ")
                            + (candidates.size() == 1 ? " or someone who is not on the roster" : "");
            seat.remarks().add(doubt);
            notes.add(handIn.path() + " is " + doubt);
            candidates.forEach(i -> seats.get(i).remarks().add("see the ambiguous " + handIn.path()));
        }
        return seat;
    }

    /** By the hand-in's own name, and if that does not settle it, by the names of the files in it. */
    private Match match(HandIn handIn) {
        Match own = matcher.match(handIn.owner());
        List<Integer> inside = matcher.namedIn(innerPaths(handIn));
        if (own.isSettled()) {
            List<Integer> others = inside.stream()
                    .filter(student -> !own.students().contains(student))
                    .toList();
            if (others.isEmpty()) {
                return own;
            }
            boolean mayBeOthers = !handIn.namedByMoodle() && (others.size() > 1 || !own.firm());
            return new Match(
                    own.students(),
                    mayBeOthers ? Certainty.UNSURE : own.certainty(),
                    own.firm(),
                    (own.note().isEmpty() ? "matched by its own name, though" : own.note() + ", and")
                            + " its files name " + describe(others, " and "),
                    Stream.concat(own.others().stream(), others.stream())
                            .distinct()
                            .toList());
        }
        boolean contradicted = own.firm()
                && own.certainty() != Certainty.UNSURE
                && !own.students().containsAll(inside);
        if (inside.isEmpty() || contradicted) {
            return own;
        }
        if (inside.size() > 1 || hasStrangersSource(handIn)) {
            return new Match(inside, Certainty.UNSURE, true);
        }
        return innerPaths(handIn)
                .flatMap(matcher::firmMatchesIn)
                .min(Comparator.comparing(Match::certainty))
                .orElse(own);
    }

    /** Where one source bears a student's name, a source without it may be another's. */
    private boolean hasStrangersSource(HandIn handIn) {
        return innerPaths(handIn)
                        .filter(path -> languages.of(path).isPresent())
                        .map(path -> matcher.firmMatchesIn(path).findAny().isPresent())
                        .distinct()
                        .count()
                > 1;
    }

    private static Stream<String> innerPaths(HandIn handIn) {
        return handIn.files().stream()
                .map(FileTree.Entry::name)
                .filter(name -> name.startsWith(handIn.path() + "/"))
                .map(name -> name.substring(handIn.path().length() + 1));
    }

    private String describe(List<Integer> students, String joiner) {
        return students.stream().map(i -> roster.students().get(i).toString()).collect(Collectors.joining(joiner));
    }
}
