package queens.workbench.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.Names;
import queens.suite.RequestException;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.RosterMatcher.Certainty;

/** A class's hand-ins, each matched to its student. It must stay open until the reports are written. */
public final class Classroom implements Closeable {
    private final FileTree tree;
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

    private Classroom(FileTree tree) {
        this.tree = tree;
    }

    /**
     * Reads a folder or a zip.
     *
     * @param teachersFiles files and folders that may lie among the hand-ins but are none, such as the roster
     */
    public static Classroom open(Path download, Roster roster, Languages languages, List<Path> teachersFiles)
            throws IOException {
        Classroom classroom = new Classroom(FileTree.open(download, FileTree.Links.REFUSE));
        try {
            Path root = download.toRealPath();
            List<Path> own = new ArrayList<>();
            for (Path path : teachersFiles) {
                if (Files.exists(path) && !root.startsWith(path.toRealPath())) {
                    own.add(path.toRealPath());
                }
            }
            RosterMatcher matcher = new RosterMatcher(roster);
            Splitter splitter = new Splitter(languages, matcher);
            List<HandIn> handIns = splitter.split(
                    classroom.tree,
                    file -> file.path()
                            .filter(path -> own.stream().anyMatch(path::startsWith))
                            .isPresent());
            classroom.notes.addAll(splitter.notes());
            if (handIns.isEmpty()) {
                throw new RequestException(String.join(
                        "\n",
                        Stream.concat(
                                        Stream.of(download + " has no hand-ins"),
                                        splitter.notes().stream().limit(20))
                                .toList()));
            }
            classroom.seat(roster, matcher, handIns);
            return classroom;
        } catch (IOException | RuntimeException e) {
            classroom.close();
            throw e;
        }
    }

    /** Judges everyone; {@code progress} gets the fraction done, from any thread. */
    public Gradebook grade(Judge judge, Exam exam, Limits limits, boolean failFast, DoubleConsumer progress)
            throws IOException {
        List<Submission> submissions = seats.stream()
                .filter(seat -> !seat.handIns().isEmpty())
                .map(Seat::submission)
                .toList();
        Check check = Check.run(judge, submissions, exam, limits, failFast, progress);
        Iterator<Assessment> assessments = check.assessments().iterator();
        List<Grade> grades = new ArrayList<>();
        for (Seat seat : seats) {
            grades.add(new Grade(
                    seat.student(),
                    seat.name(),
                    seat.handIns().isEmpty() ? Optional.empty() : Optional.of(assessments.next()),
                    List.copyOf(seat.remarks())));
        }
        Stream<String> choices = check.assessments().stream()
                .map(Assessment::judgement)
                .filter(judgement -> !judgement.build().choice().isEmpty())
                .map(judgement ->
                        judgement.submission() + " has " + judgement.build().choice());
        return new Gradebook(
                check,
                List.copyOf(grades),
                Stream.concat(notes.stream(), choices).toList());
    }

    @Override
    public void close() throws IOException {
        tree.close();
    }

    private void seat(Roster roster, RosterMatcher matcher, List<HandIn> handIns) {
        roster.students()
                .forEach(student -> seats.add(new Seat(
                        student.id().isEmpty() ? student.name() : student.id(),
                        student.name(),
                        new ArrayList<>(),
                        new ArrayList<>())));
        Map<String, Long> owners =
                handIns.stream().collect(Collectors.groupingBy(HandIn::owner, Collectors.counting()));
        List<RosterMatcher.Match> matches =
                handIns.stream().map(handIn -> match(matcher, handIn)).toList();
        Set<List<Integer>> sure = matches.stream()
                .filter(match -> match.certainty() == Certainty.SURE)
                .map(RosterMatcher.Match::students)
                .collect(Collectors.toSet());
        for (int number = 0; number < handIns.size(); number++) {
            HandIn handIn = handIns.get(number);
            RosterMatcher.Match match = matches.get(number);
            // A file that may be a namesake's must not displace the student's own.
            boolean settled =
                    match.isSettled() && (match.certainty() == Certainty.SURE || !sure.contains(match.students()));
            Seat seat;
            if (settled) {
                seat = seats.get(match.students().get(0));
            } else {
                seat = new Seat(
                        owners.getOrDefault(handIn.owner(), 0L) == 1 ? handIn.owner() : handIn.path(),
                        "",
                        new ArrayList<>(),
                        new ArrayList<>());
                seats.add(seat);
                if (!roster.students().isEmpty()) {
                    String doubt = match.students().isEmpty()
                            ? "unmatched: no id or name of the roster is in its name"
                            : "ambiguous: it could be "
                                    + match.students().stream()
                                            .map(i -> roster.students().get(i).toString())
                                            .collect(Collectors.joining(" or "))
                                    + (match.students().size() == 1 ? " or someone who is not on the roster" : "");
                    seat.remarks().add(doubt);
                    notes.add(handIn.path() + " is " + doubt);
                    match.students().forEach(i -> seats.get(i).remarks().add("see the ambiguous " + handIn.path()));
                }
            }
            seat.handIns().add(handIn);
            seat.remarks().addAll(handIn.refusals());
            notes.addAll(handIn.refusals());
            if (settled && !match.note().isEmpty()) {
                seat.remarks().add(match.note());
                notes.add(handIn.path() + " was " + match.note());
            }
        }
    }

    /** By the hand-in's own name, and if that does not settle it, by the names of the files in it. */
    private static RosterMatcher.Match match(RosterMatcher matcher, HandIn handIn) {
        RosterMatcher.Match match = matcher.match(handIn.owner());
        if (match.isSettled()) {
            return match;
        }
        String inner = handIn.files().stream()
                .limit(50)
                .map(file -> Names.withoutExtension(
                        file.name().substring(handIn.path().length())))
                .collect(Collectors.joining(" / "));
        RosterMatcher.Match byFiles = matcher.match(handIn.owner() + " / " + inner);
        return byFiles.isSettled() || match.students().isEmpty() ? byFiles : match;
    }
}
