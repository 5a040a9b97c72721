package queens.workbench.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import queens.checker.Judge;
import queens.checker.JudgeException;
import queens.checker.JudgeSettings;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.problem.catalogue.Problems;
import queens.workbench.Exam;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;
import queens.workbench.grade.roster.Roster;

/** One judge for a whole test class, confined wherever that is possible. */
final class Grader implements Closeable {
    final Judge judge;

    Grader() throws IOException {
        // Only C programs are meant to run out of time, and the others must not on a slow machine.
        Path ample =
                Files.writeString(Files.createTempFile("languages", ""), "java.time_factor=60\npython.time_factor=60");
        try {
            judge = open(JudgeSettings.defaults()
                    .withPreferredWords(Problems.DEFAULT.fileNameWords())
                    .withLanguages(Languages.load(ample)));
        } finally {
            Files.delete(ample);
        }
    }

    private static Judge open(JudgeSettings settings) throws IOException {
        try {
            return Judge.open(settings);
        } catch (JudgeException noSandbox) {
            return Judge.open(settings.withSandbox(false));
        }
    }

    Gradebook grade(Path download, Roster roster, Exam exam) throws IOException {
        try (var classroom = Classroom.open(
                download,
                judge.languages(),
                GradeOptions.defaults().withRoster(roster).withFlags(false))) {
            return classroom.grade(judge, exam, CheckOptions.defaults(), done -> {});
        }
    }

    Check check(List<Submission> submissions, Exam exam) throws IOException {
        return Check.run(judge, submissions, exam, CheckOptions.defaults(), done -> {});
    }

    @Override
    public void close() throws IOException {
        judge.close();
    }
}
