package queens.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import queens.cli.option.Converters;
import queens.cli.terminal.Exit;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.message.Messages;

/** Says what is wrong with a command line. picocli's own messages are in English only. */
final class UsageErrors {
    private static final int SUGGESTED = 3;

    private UsageErrors() {}

    static int report(ParameterException e, String[] given, Terminal terminal) {
        CommandLine command = e.getCommandLine();
        terminal.error(describe(e));
        if (e instanceof UnmatchedArgumentException unmatched) {
            List<String> near =
                    unmatched.getSuggestions().stream().limit(SUGGESTED).toList();
            terminal.note(
                    near.isEmpty()
                            ? Message.of(
                                    "usage.examples",
                                    String.join(
                                            "\n",
                                            command.getCommandSpec()
                                                    .usageMessage()
                                                    .footer()))
                            : Message.of("usage.did-you-mean", Messages.join(Message.of("support.or"), near)));
        }
        terminal.note(
                given.length == 0
                        ? Messages.text(command.getUsageMessage(CommandLine.Help.Ansi.OFF)
                                .stripTrailing())
                        : Message.of("usage.see", command.getCommandSpec().qualifiedName()));
        return Exit.BAD_REQUEST;
    }

    private static Message describe(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String first = unmatched.getUnmatched().get(0);
            return unmatched.isUnknownOption()
                    ? Message.of("usage.unknown-option", first)
                    : Message.of("usage.unmatched", first);
        }
        if (e instanceof CommandLine.MissingParameterException missing) {
            return Message.of(
                    "usage.missing",
                    Messages.list(missing.getMissing().stream()
                            .map(wanted -> wanted instanceof OptionSpec option
                                    ? option.longestName() + "=" + option.paramLabel()
                                    : wanted.paramLabel())
                            .toList()));
        }
        if (e instanceof CommandLine.OverwrittenOptionException twice) {
            return Message.of("usage.twice", name(twice.getOverwritten()));
        }
        if (e.getArgSpec() != null && e.getValue() != null) {
            return Message.of("usage.invalid", name(e.getArgSpec()), Converters.whyInvalid(e));
        }
        return e.getCommandLine().getSubcommands().isEmpty() ? Messages.describe(e) : Message.of("usage.no-command");
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
