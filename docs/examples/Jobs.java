import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.checker.Submission;
import queens.suite.TestSet;
import queens.support.tasks.JobListener;
import queens.workbench.Exam;
import queens.workbench.ProblemRequest;
import queens.workbench.check.Check;
import queens.workbench.check.CheckOptions;
import queens.workbench.hack.Hack;
import queens.workbench.hack.HackOptions;
import queens.workbench.report.CsvReport;
import queens.workbench.verify.Auditor;

/** Checks and hacks a program, and audits the tests. Arguments: a suite for any problem, a source, and options. */
public class Jobs {
    public static void main(String[] arguments) throws IOException {
        Path suite = Path.of(arguments[0]);
        Path program = Path.of(arguments[1]);
        JudgeSettings settings = JudgeSettings.defaults()
                .withSandbox(!List.of(arguments).contains("--no-sandbox"))
                .withSecrets(List.of(suite));

        try (TestSet tests = TestSet.open(suite);
                Judge judge = Judge.open(settings)) {
            CheckOptions lenient = CheckOptions.defaults().withLeniency(BigDecimal.TEN);
            Check check = Check.run(judge, List.of(Submission.of(program)), Exam.of(tests, judge), lenient, done -> {});
            System.out.print(CsvReport.of(check, Locale.CHINESE));
        }

        HackOptions options = HackOptions.of(ProblemRequest.NONE).withSuite(suite, false);
        Hack hack = Hack.run(program, options, settings, Hack.Listener.NONE);
        hack.failure().ifPresent(failure -> System.out.print("Fails on:\n" + failure.input().text()));

        System.out.println("Sound: " + Auditor.audit(Auditor.Options.of(suite), settings, JobListener.NONE).isSound());
    }
}
