package queens.cli.option;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import queens.checker.Judge;
import queens.checker.Submission;
import queens.cli.terminal.Terminal;
import queens.problem.ProblemDefinition;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.support.Lists;
import queens.support.RequestException;
import queens.workbench.Session;
import queens.workbench.check.CheckOptions;
import queens.workbench.check.Tryout;
import queens.workbench.grade.lab.AssignmentFile;
import queens.workbench.grade.lab.Exercise;
import queens.workbench.grade.lab.Lab;

/** The problems that the options name, or that an assignment file lists. Closing it closes their tests and their judge. */
public final class LabOptions implements Closeable {
    private final Optional<AssignmentFile> file;
    private final List<ExerciseOptions> exercises;
    private final List<Session> sessions = new ArrayList<>();
    private @Nullable Judge judge;

    public LabOptions(ExamOptions options, Optional<SavedOptions> saved) throws RequestException {
        this.file = saved.map(settings -> settings.file);
        this.exercises = saved.isPresent() ? saved.get().exercises() : List.of(options.exercise);
    }

    public boolean hasSeveral() {
        return exercises.size() > 1;
    }

    /** The files that were named. No report may replace one, and no program may read one. */
    public List<Path> paths() {
        return Stream.concat(
                        file.map(AssignmentFile::file).stream(),
                        exercises.stream().flatMap(exercise -> exercise.paths().stream()))
                .toList();
    }

    /** All the problems share one judge. */
    public Lab open(CheckOptions shared, Session.JudgeOpener opener, Terminal terminal) throws IOException {
        List<Exercise> opened = new ArrayList<>();
        for (ExerciseOptions exercise : exercises) {
            Session session = new Session(exercise.request(), problem -> judge(opener, problem));
            sessions.add(session);
            opened.add(exercise.open(session, shared, terminal));
            judge(opener, session.problem());
        }
        return file.isPresent() ? file.get().lab(opened) : new Lab(Optional.empty(), opened);
    }

    /** The files whose change can change a verdict. */
    public List<Path> watchedPaths() {
        return Lists.concat(
                paths(),
                exercises.stream()
                        .flatMap(exercise -> exercise.answersBeside().stream())
                        .toList());
    }

    /** Runs the programs if the tests are one input that has no answer. Otherwise it does nothing, and the list is empty. */
    public List<Tryout> tryOut(List<Submission> submissions, Session.JudgeOpener opener, Terminal terminal)
            throws IOException {
        ExerciseOptions exercise = exercises.get(0);
        List<Tryout> tryouts = new ArrayList<>();
        try (Session session = new Session(exercise.request(), opener)) {
            Optional<TestCase> input = exercise.openLoneInput(session);
            if (input.isPresent()) {
                Limits limits = exercise.limitsOver(Limits.DEFAULT, terminal);
                for (Submission submission : submissions) {
                    tryouts.add(Tryout.run(session.judge(), submission, input.get(), limits));
                }
            }
        }
        return tryouts;
    }

    /** Only after {@link #open}. */
    public Judge judge() {
        return requireNonNull(judge);
    }

    private Judge judge(Session.JudgeOpener opener, ProblemDefinition problem) throws IOException {
        if (judge == null) {
            judge = opener.open(problem);
        }
        return judge;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(Stream.<Closeable>concat(Stream.ofNullable(judge), sessions.stream())
                .toArray(Closeable[]::new));
    }
}
