package queens.cli.command;

import java.util.List;
import picocli.CommandLine;
import queens.cli.terminal.Terminal;
import queens.support.Bundles;
import queens.support.Message;

/** The commands, in the order of the help. */
public final class Commands {
    public static final List<String> NAMES = List.of(
            "check",
            "grade",
            "hack",
            "solve",
            "spec",
            "generate",
            "validate",
            "regenerate",
            "verify",
            "export",
            "problems",
            "doctor");

    private Commands() {}

    /** The top-level command with these below it, and their help in the terminal's language. */
    public static CommandLine tree(List<String> names, Terminal terminal) {
        CommandLine line = new CommandLine(new QueensCommand());
        names.forEach(name -> line.addSubcommand(name, command(name, terminal)));
        line.setResourceBundle(Bundles.of("help", terminal.language().forPeople()));
        describe(line, terminal);
        line.getSubcommands().values().forEach(command -> describe(command, terminal));
        return line;
    }

    private static void describe(CommandLine command, Terminal terminal) {
        HelpSections.addTo(command, terminal);
        command.getCommandSpec()
                .usageMessage()
                .description(terminal.words(Message.of("help." + command.getCommandName())))
                .synopsisHeading(terminal.words(Message.of("usage.heading")))
                .commandListHeading("")
                .footerHeading("%n" + terminal.words(Message.of("usage.examples", "")));
    }

    private static Object command(String name, Terminal terminal) {
        return switch (name) {
            case "check" -> new CheckCommand(terminal);
            case "grade" -> new GradeCommand(terminal);
            case "hack" -> new HackCommand(terminal);
            case "solve" -> new SolveCommand(terminal);
            case "spec" -> new SpecCommand(terminal);
            case "generate" -> new GenerateCommand(terminal);
            case "validate" -> new ValidateCommand(terminal);
            case "regenerate" -> new RegenerateCommand(terminal);
            case "verify" -> new VerifyCommand(terminal);
            case "export" -> new ExportCommand(terminal);
            case "problems" -> new ProblemsCommand(terminal);
            case "doctor" -> new DoctorCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
