package queens.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine;
import queens.board.Problem;
import queens.checker.JudgeException;
import queens.generator.Family;
import queens.suite.RequestException;
import queens.workbench.export.ExportFormat;

/** The entry point, and the only place that exits. */
public final class Main {
    private static final List<String> COMMANDS = List.of(
            "check", "grade", "hack", "solve", "generate", "validate", "regenerate", "verify", "export", "doctor");

    private Main() {}

    public static void main(String[] arguments) {
        // No option has these types, and picocli would load them all at every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.exit(run(Terminal.system(), arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        int status;
        try {
            // Reading a command's annotations takes time, so only the one that is asked for is set up.
            List<String> needed =
                    arguments.length > 0 && COMMANDS.contains(arguments[0]) ? List.of(arguments[0]) : COMMANDS;
            status = commandLine(terminal, needed).execute(arguments);
        } catch (OutOfMemoryError e) {
            terminal.error(
                    "not enough memory: Java may use " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB here. Give it more, as in QUEENS_JAVA_OPTS=-Xmx2g");
            status = Exit.BAD_REQUEST;
        } catch (RuntimeException | Error e) {
            status = report(e, terminal);
        }
        return terminal.finish(status);
    }

    static CommandLine commandLine(Terminal terminal) {
        return commandLine(terminal, COMMANDS);
    }

    private static CommandLine commandLine(Terminal terminal, List<String> commands) {
        CommandLine line = new CommandLine(new QueensCommand());
        commands.forEach(name -> line.addSubcommand(name, command(name, terminal)));
        return line.registerConverter(Problem.class, Converters::problem)
                .registerConverter(Family.class, Converters::family)
                .registerConverter(ExportFormat.class, Converters::format)
                .registerConverter(Duration.class, Converters::seconds)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((e, given) -> {
                    terminal.error(String.valueOf(e.getMessage()));
                    if (!CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err())
                            && e instanceof CommandLine.UnmatchedArgumentException) {
                        terminal.note("Examples:\n"
                                + String.join(
                                        "\n",
                                        e.getCommandLine()
                                                .getCommandSpec()
                                                .usageMessage()
                                                .footer()));
                    }
                    terminal.note(
                            given.length == 0
                                    ? e.getCommandLine()
                                            .getUsageMessage(CommandLine.Help.Ansi.OFF)
                                            .stripTrailing()
                                    : "See `"
                                            + e.getCommandLine()
                                                    .getCommandSpec()
                                                    .qualifiedName() + " --help`.");
                    return Exit.BAD_REQUEST;
                })
                .setExecutionExceptionHandler((e, command, parsed) -> report(e, terminal));
    }

    private static Object command(String name, Terminal terminal) {
        return switch (name) {
            case "check" -> new CheckCommand(terminal);
            case "grade" -> new GradeCommand(terminal);
            case "hack" -> new HackCommand(terminal);
            case "solve" -> new SolveCommand(terminal);
            case "generate" -> new GenerateCommand(terminal);
            case "validate" -> new ValidateCommand(terminal);
            case "regenerate" -> new RegenerateCommand(terminal);
            case "verify" -> new VerifyCommand(terminal);
            case "export" -> new ExportCommand(terminal);
            case "doctor" -> new DoctorCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static int report(Throwable thrown, Terminal terminal) {
        Throwable cause = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (cause instanceof InterruptedIOException) {
            // Only Ctrl-C or a signal closes a judge at work, and the user knows of that.
            return Exit.JUDGE_FAULT;
        }
        if (cause instanceof IOException e) {
            terminal.error(RequestException.describe(e));
            return e instanceof JudgeException ? Exit.JUDGE_FAULT : Exit.BAD_REQUEST;
        }
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        terminal.error("this is a bug in queens, not in what you gave it:\n" + trace);
        return Exit.JUDGE_FAULT;
    }
}
