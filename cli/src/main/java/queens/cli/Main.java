package queens.cli;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import queens.checker.JudgeException;
import queens.cli.command.Commands;
import queens.cli.option.Converters;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.message.Messages;

/** The entry point, and the only place that exits. */
public final class Main {

    private Main() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            Preloader.start(arguments[0]);
        }
        // No option has these types, and picocli would load them all at every start.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.exit(run(Terminal.system(), arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        terminal.speak(terminal.language().overriddenBy(List.of(arguments)));
        int status;
        try {
            // Reading a command's annotations takes time, so only the one that is asked for is set up.
            List<String> needed = arguments.length > 0 && Commands.NAMES.contains(arguments[0])
                    ? List.of(arguments[0])
                    : Commands.NAMES;
            status = commandLine(terminal, needed).execute(arguments);
        } catch (OutOfMemoryError e) {
            terminal.error(Message.of("cli.no-memory", Runtime.getRuntime().maxMemory() >> 20));
            status = Exit.BAD_REQUEST;
        } catch (RuntimeException | Error e) {
            status = report(e, terminal);
        }
        return terminal.finish(status);
    }

    static CommandLine commandLine(Terminal terminal) {
        return commandLine(terminal, Commands.NAMES);
    }

    private static CommandLine commandLine(Terminal terminal, List<String> commands) {
        CommandLine line = Commands.tree(commands, terminal);
        Converters.registerOn(line);
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((e, given) -> UsageErrors.report(e, given, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    if (e instanceof JudgeException fault && fault.isNoSandbox()) {
                        terminal.error(fault.noSandboxReason());
                        terminal.note(NoSandboxAdvice.of(parsed.originalArgs(), File.separatorChar == '\\'));
                        return Exit.JUDGE_FAULT;
                    }
                    int status = report(e, terminal);
                    if ((e instanceof UncheckedIOException ? e.getCause() : e) instanceof JudgeException fault) {
                        fault.unsolvedInput()
                                .ifPresent(input -> UnsolvedInput.report(input, command.getCommandName(), terminal));
                    }
                    return status;
                });
    }

    private static int report(Throwable thrown, Terminal terminal) {
        Throwable cause = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (cause instanceof InterruptedIOException) {
            // Only Ctrl-C or a signal closes a judge at work, and the user knows of that.
            return Exit.JUDGE_FAULT;
        }
        if (cause instanceof IOException e) {
            terminal.error(Messages.describe(e));
            return e instanceof JudgeException ? Exit.JUDGE_FAULT : Exit.BAD_REQUEST;
        }
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        terminal.error(Message.of("cli.bug", trace));
        return Exit.JUDGE_FAULT;
    }
}
