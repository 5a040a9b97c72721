package queens.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import queens.checker.Doctor;
import queens.checker.Judge;
import queens.cli.option.JudgeOptions;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Table;
import queens.cli.terminal.Terminal;
import queens.problem.catalogue.Problems;
import queens.suite.Limits;
import queens.support.Message;
import queens.workbench.BuiltIn;
import queens.workbench.check.Judges;
import queens.workbench.diagnose.Diagnoser;

@Command(
        name = "doctor",
        footer = {"  queens doctor", "  queens doctor --languages my.properties"})
final class DoctorCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private JudgeOptions judgeOptions = new JudgeOptions();

    DoctorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** A language that is not installed is no fault. No sandbox, or a protection that does not hold, is one. */
    @Override
    public Integer call() throws IOException {
        terminal.print(Message.of(
                "view.machine",
                BuiltIn.version(),
                System.getProperty("os.name"),
                System.getProperty("os.version"),
                Runtime.version()));
        List<Message> noSandbox = new ArrayList<>();
        try (Judge judge =
                Judges.openEvenUnconfined(judgeOptions.settings(Problems.DEFAULT, List.of()), noSandbox::add)) {
            print(Message.of("view.languages"), Doctor.languages(judge));
            Diagnoser diagnoser = new Diagnoser(judge, Limits.DEFAULT);
            boolean sanitizers = diagnoser.hasSanitizers(".c") && diagnoser.hasSanitizers(".cpp");
            print(
                    Message.of("view.wrong-lines"),
                    List.of(new Doctor.Finding(
                            Message.of("view.sanitizers"),
                            sanitizers,
                            sanitizers ? Message.of("view.sanitizers-work") : Message.of("view.no-sanitizers"))));
            print(Message.of("view.repeatable"), Doctor.repeatability(judge));
            List<Doctor.Finding> protections = judge.isConfined()
                    ? Doctor.protections(judge)
                    : noSandbox.stream()
                            .map(why -> new Doctor.Finding(
                                    Message.of("view.sandbox"), false, Message.of("view.get-a-sandbox", why)))
                            .toList();
            print(Message.of("view.protections", judge.confinement()), protections);
            return protections.stream().allMatch(Doctor.Finding::works) ? Exit.OK : Exit.JUDGE_FAULT;
        }
    }

    private void print(Message heading, List<Doctor.Finding> findings) {
        terminal.print("");
        terminal.print(Terminal.Colour.BOLD, heading);
        Table table = new Table("lll");
        findings.forEach(finding -> table.row(
                finding.works() ? Message.of("view.ok") : Message.of("view.not-ok"),
                finding.subject(),
                finding.detail()));
        table.print(terminal);
        terminal.flush();
    }
}
