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
import queens.support.Message;
import queens.support.message.Messages;
import queens.workbench.Exam;
import queens.workbench.check.Assessment;
import queens.workbench.check.Check;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.handin.HandInFinder;
import queens.workbench.grade.handin.HandInMatcher;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.roster.RosterMatcher;

/** A class's hand-ins, each matched to its student. It must stay open until the reports are written. */
public final class Classroom implements Closeable {
    private final FileTree tree;
    private final List<StudentRow> rows = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();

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
            HandInFinder finder = new HandInFinder(languages, matcher);
            List<HandIn> handIns = finder.find(
                    classroom.tree,
                    file -> file.path()
                            .filter(path -> own.stream().anyMatch(path::startsWith))
                            .isPresent());
            classroom.notes.addAll(Messages.behind(roster.notes()));
            classroom.notes.addAll(finder.notes());
            if (handIns.isEmpty()) {
                throw new RequestException(Messages.lines(Stream.concat(
                                Stream.of(Message.of("grade.no-hand-ins", download)),
                                finder.notes().stream().limit(20))
                        .toList()));
            }
            HandInMatcher matched = new HandInMatcher(matcher, languages, handIns);
            classroom.rows.addAll(matched.rows());
            classroom.notes.addAll(matched.notes());
            return classroom;
        } catch (IOException | RuntimeException e) {
            classroom.close();
            throw e;
        }
    }

    /** Judges everyone; {@code progress} gets the fraction done, from any thread. */
    public Gradebook grade(Judge judge, Exam exam, Limits limits, boolean failFast, DoubleConsumer progress)
            throws IOException {
        List<Submission> submissions = rows.stream()
                .filter(row -> !row.handIns().isEmpty())
                .map(StudentRow::submission)
                .toList();
        Check check = Check.run(judge, submissions, exam, limits, failFast, progress);
        Iterator<Assessment> assessments = check.assessments().iterator();
        List<Grade> grades = new ArrayList<>();
        for (StudentRow row : rows) {
            grades.add(new Grade(
                    row.student(),
                    row.name(),
                    row.handIns().isEmpty() ? Optional.empty() : Optional.of(assessments.next()),
                    Messages.inEnglish(row.remarks())));
        }
        Stream<Message> choices = check.assessments().stream()
                .map(Assessment::judgement)
                .filter(judgement -> !Messages.isNone(judgement.build().whichProgram()))
                .map(judgement -> Message.of(
                        "grade.has-programs",
                        judgement.submission(),
                        judgement.build().whichProgram()));
        return new Gradebook(
                check,
                List.copyOf(grades),
                Messages.inEnglish(Stream.concat(notes.stream(), choices).toList()));
    }

    @Override
    public void close() throws IOException {
        tree.close();
    }
}
