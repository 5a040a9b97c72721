package queens.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import queens.cli.command.Commands;
import queens.support.Message;
import queens.support.text.Excerpt;

/** What to do on a machine that has no sandbox. Nothing is ever run unconfined until the user types that. */
final class NoSandboxAdvice {
    private NoSandboxAdvice() {}

    static Message of(List<String> arguments, boolean windows) {
        List<String> words = new ArrayList<>(arguments);
        words.add(
                Math.min(
                        words.size(),
                        1
                                + words.stream()
                                        .filter(Commands.NAMES::contains)
                                        .findFirst()
                                        .map(words::indexOf)
                                        .orElse(0)),
                "--no-sandbox");
        words.add(0, System.getProperty("queens.command", "queens"));
        String command =
                Excerpt.name(words.stream().map(word -> quoted(word, windows)).collect(Collectors.joining(" ")));
        return Message.of("cli.no-sandbox", command);
    }

    private static String quoted(String word, boolean windows) {
        if (word.matches(windows ? "[\\p{L}\\p{N}_./:\\\\+-]+" : "[\\p{L}\\p{N}_./:=,+-]+")) {
            return word;
        }
        return windows ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
