package queens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import queens.cli.terminal.Terminal;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.TestText;

/** Shows and saves the input that a reference solution failed on. It may exist nowhere else. */
final class UnsolvedInput {
    /** These are run for contestants too, who may not see a test. */
    private static final Set<String> DISCREET_COMMANDS = Set.of("check", "grade");

    private static final int BYTES_SHOWN = 500;

    private UnsolvedInput() {}

    static void report(byte[] input, String command, Terminal terminal) {
        if (DISCREET_COMMANDS.contains(command)) {
            return;
        }
        String start = TestText.of(input, 0, input.length, BYTES_SHOWN).stripTrailing();
        terminal.note(Message.of(
                "cli.unsolved-input",
                (start + (input.length > BYTES_SHOWN ? " ..." : "")).indent(4).stripTrailing()));
        try {
            // The current folder may be a suite, which would take the file for a test.
            Path file = Files.write(Files.createTempFile("queens-unsolved-", ".in"), input);
            terminal.note(Message.of("view.saved", file));
        } catch (IOException e) {
            terminal.error(Messages.describe(e));
        }
    }
}
