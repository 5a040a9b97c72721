package queens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import queens.board.Board;
import queens.cli.terminal.Terminal;

/** Runs the commonest commands to no purpose, so that the launcher can archive the classes that they load. */
final class CdsWarmup {
    private CdsWarmup() {}

    public static void main(String[] arguments) throws IOException {
        Preloader.start("check");
        Preloader.start("validate");
        Terminal silent = Terminal.system().withoutOutput();
        Path folder = Files.createTempDirectory("queens");
        Path input = Files.writeString(folder.resolve("1.in"), Board.open(4).toString());
        Path answer = Files.writeString(folder.resolve("1.ans"), "2\n");
        Path source = Files.writeString(folder.resolve("a.c"), "#include <stdio.h>\nint main(void) { puts(\"2\"); }\n");
        Path spec = Files.writeString(
                folder.resolve("spec"),
                "n\ng_{1,1} ... g_{1,n}\n...\ng_{n,1} ... g_{n,n}\n\n1 <= n <= 2*10^3\n0 <= g_{i,j} <= n\n");
        try {
            Main.run(silent, "validate", input.toString(), "--spec", spec.toString());
            Main.run(silent, "solve", input.toString());
            Main.run(silent, "solve", "--size", "12");
            Main.run(silent, "check", "/bin/echo", "--csv", "-");
            Main.run(silent, "check", "/bin/echo", "--tests", folder.toString());
            Main.run(silent, "check", source.toString(), "--tests", folder.toString());
        } finally {
            Files.delete(spec);
            Files.delete(source);
            Files.delete(input);
            Files.delete(answer);
            Files.delete(folder);
        }
    }
}
