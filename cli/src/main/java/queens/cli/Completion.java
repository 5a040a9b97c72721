package queens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import queens.cli.terminal.Terminal;

/** Writes the completion script for bash and zsh to the file that it is given. The build runs it. */
public final class Completion {
    private Completion() {}

    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("queens", Main.commandLine(Terminal.system())));
    }
}
