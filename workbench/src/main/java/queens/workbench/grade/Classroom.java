package queens.workbench.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import queens.checker.Judge;
import queens.checker.Languages;
import queens.suite.Limits;
import queens.workbench.Exam;
import queens.workbench.check.Checking;

/** A class's hand-ins, each matched to its student. It must stay open until the reports are written. */
public final class Classroom implements Closeable {
    private final Download download;

    private Classroom(Download download) {
        this.download = download;
    }

    /**
     * Reads a folder or an archive.
     *
     * @param teachersFiles files and folders that may lie among the hand-ins but are none, such as the roster
     */
    public static Classroom open(Path download, Roster roster, Languages languages, List<Path> teachersFiles)
            throws IOException {
        return new Classroom(Download.open(download, roster, languages, teachersFiles, List.of()));
    }

    /** Judges everyone afresh and strictly; {@code progress} gets the fraction done, from any thread. */
    public Gradebook grade(Judge judge, Exam exam, Limits limits, boolean failFast, DoubleConsumer progress)
            throws IOException {
        return new Grading(download, new Checking(judge, exam, limits, failFast)).run(progress);
    }

    @Override
    public void close() throws IOException {
        download.close();
    }
}
