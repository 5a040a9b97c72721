package queens.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import queens.checker.Doctor;
import queens.checker.Judge;
import queens.support.message.Messages;
import queens.workbench.BuiltIn;

@Command(
        name = "doctor",
        description = "Try each language and each protection, and say how to get the rest.",
        footer = {"  queens doctor", "  queens doctor --languages pascal.properties"})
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
        terminal.print("queens " + BuiltIn.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.version") + ", Java " + Runtime.version());
        List<String> noSandbox = new ArrayList<>();
        try (Judge judge =
                JudgeOptions.openEvenUnconfined(judgeOptions.settings(Optional.empty(), List.of()), noSandbox::add)) {
            print("Languages", Doctor.languages(judge));
            print("Repeatable runs", Doctor.repeatability(judge));
            List<Doctor.Finding> protections = judge.isConfined()
                    ? Doctor.protections(judge)
                    : noSandbox.stream()
                            .map(why -> new Doctor.Finding(
                                    Messages.text("sandbox"),
                                    false,
                                    Messages.text(why
                                            + ". Use Linux 5.13 or later (WSL 2 on Windows), or pass --no-sandbox")))
                            .toList();
            print("Protections (" + judge.confinement() + ")", protections);
            return protections.stream().allMatch(Doctor.Finding::works) ? Exit.OK : Exit.JUDGE_FAULT;
        }
    }

    private void print(String heading, List<Doctor.Finding> findings) {
        terminal.print(Terminal.Colour.BOLD, "\n" + heading);
        Table table = new Table("lll");
        findings.forEach(finding -> table.row(
                finding.works() ? "ok" : "NO",
                finding.subject().toString(),
                finding.detail().toString()));
        table.print(terminal);
        terminal.flush();
    }
}
