package queens.workbench.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.RequestException;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.Seating.Seat;

/** A class's hand-ins, each matched to its student. It must stay open until the reports are written. */
public final class Classroom implements Closeable {
    private final FileTree tree;
    private final List<Seat> seats = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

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
            classroom.notes.addAll(roster.notes());
            classroom.notes.addAll(splitter.notes());
            if (handIns.isEmpty()) {
                throw new RequestException(String.join(
                        "\n",
                        Stream.concat(
                                        Stream.of(download + " has no hand-ins"),
                                        splitter.notes().stream().limit(20))
                                .toList()));
            }
            Seating seating = new Seating(roster, matcher, languages, handIns);
            classroom.seats.addAll(seating.seats());
            classroom.notes.addAll(seating.notes());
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
}
