package queens.workbench.grade;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.support.files.Names;
import queens.workbench.Exam;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.handin.HandIn;
import queens.workbench.grade.handin.StudentRow;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;
import queens.workbench.grade.platform.Origin;
import queens.workbench.grade.roster.WorkStatus;

/** A class's hand-ins, each matched to its student. It must stay open until the reports are written. */
public final class Classroom implements Closeable {
    private final Download download;
    private final GradeOptions options;

    private Classroom(Download download, GradeOptions options) {
        this.download = download;
        this.options = options;
    }

    /** Reads a folder or an archive. */
    public static Classroom open(Path download, Languages languages, GradeOptions options) throws IOException {
        return new Classroom(Download.open(download, languages, options), options);
    }

    /** Judges everyone on one problem, and turns the verdicts into marks. {@code progress} gets the fraction done, from any thread. */
    public Gradebook grade(Judge judge, Exam exam, CheckOptions judging, DoubleConsumer progress) throws IOException {
        return grade(judge, new Lab(Optional.empty(), List.of(Exercise.of(exam, judging))), progress);
    }

    /** The same for all the problems of a lab. */
    public Gradebook grade(Judge judge, Lab lab, DoubleConsumer progress) throws IOException {
        return Grading.run(judge, lab, download.entries, download.notes, options, progress);
    }

    /** Marks one student's programs as {@link #grade} would. The result has one row. */
    public static Gradebook rehearse(
            Judge judge, List<Submission> programs, Lab lab, List<Path> starter, DoubleConsumer progress)
            throws IOException {
        List<HandIn> handIns = new ArrayList<>();
        for (Submission program : programs) {
            String path = program.name().replace(File.separatorChar, '/').replaceFirst("/$", "");
            String folder = program.mayBeExecutable() ? Names.folder(path) : path + "/";
            handIns.add(new HandIn(
                    path,
                    "",
                    Optional.empty(),
                    List.of(),
                    Optional.empty(),
                    program.files().stream()
                            .map(file -> file.named(folder + file.name()))
                            .toList(),
                    List.of()));
        }
        StudentRow row = new StudentRow("", "", handIns, List.of(), List.of(), List.of(), WorkStatus.UNKNOWN);
        return Grading.run(
                judge,
                lab,
                List.of(new Download.Entry(row, List.of(), false)),
                List.of(),
                GradeOptions.defaults().withFlags(false).withStarter(starter),
                progress);
    }

    /** What the platform calls the assignment in the names of the files; empty if it does not say. */
    public List<String> titles() {
        return download.entries.stream()
                .flatMap(entry -> entry.row().handIns().stream())
                .flatMap(handIn -> handIn.origin().flatMap(Origin::title).stream())
                .distinct()
                .toList();
    }

    @Override
    public void close() throws IOException {
        download.close();
    }
}
