package queens.suite.format;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.support.Message;

/** Reads an ICPC (Kattis) package of any version, or a DOMjudge one. */
final class IcpcReader {
    private static final Pattern INI_LINE =
            Pattern.compile("(?m)^\\h*+(timelimit|special_run|special_compare)\\h*+=\\h*+[\"']?([^\"'\\s;]+)");

    private IcpcReader() {}

    static void read(Layout layout) throws IOException {
        Settings problem = Settings.read(layout.file("problem.yaml"));
        String kind =
                problem.get("validation").text() + " " + problem.get("type").text();
        layout.needs(kind.contains("interactive") || kind.contains("multi-pass"), Layout.INTERACTOR);
        layout.needs(
                kind.contains("custom")
                        || layout.hasFolder("output_validators")
                        || layout.hasFolder("output_validator"),
                Layout.CHECKER);
        StringBuilder flags = new StringBuilder(problem.get("validator_flags").text());
        for (FileTree.Entry file : layout.tree().files().values()) {
            if (file.name().startsWith(layout.root() + "data/") && file.name().endsWith(".yaml")) {
                Settings group = Settings.read(Optional.of(file));
                flags.append(' ')
                        .append(group.get("output_validator_flags").text())
                        .append(' ')
                        .append(group.get("output_validator_args").text());
            }
        }
        layout.needs(flags.indexOf("float_") >= 0, Message.of("package.tolerance"));
        layout.needs(flags.indexOf("space_change_sensitive") >= 0, Message.of("package.white-space"));

        OptionalDouble seconds = OptionalDouble.empty();
        if (layout.file(".timelimit").isPresent()) {
            seconds = OptionalDouble.of(Settings.parseNumber(
                    layout.file(".timelimit").get().content().text()));
        }
        Optional<FileTree.Entry> ini = layout.file("domjudge-problem.ini");
        for (Matcher line =
                        INI_LINE.matcher(ini.isPresent() ? ini.get().content().text() : "");
                line.find(); ) {
            layout.needs(
                    line.group(1).startsWith("special"),
                    line.group(1).endsWith("run") ? Layout.INTERACTOR : Layout.CHECKER);
            seconds = line.group(1).equals("timelimit")
                    ? OptionalDouble.of(Settings.parseNumber(line.group(2)))
                    : seconds;
        }
        OptionalDouble stated = problem.get("limits").get("time_limit").number();
        (stated.isPresent() ? stated : seconds)
                .ifPresentOrElse(
                        layout::timeLimit,
                        () -> layout.note(Message.of("package.no-time-limit", Limits.DEFAULT.seconds())));
        problem.get("limits").get("memory").number().ifPresent(layout::memoryLimit);

        layout.findTests("data/sample/", "data/secret/");
        if (flags.indexOf("case_sensitive") < 0
                && !layout.tests().isEmpty()
                && layout.tests().get(0).answer().text().chars().anyMatch(Character::isLetter)) {
            layout.note(Message.of("package.ignores-case"));
        }
    }
}
