package queens.suite.format.judges;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.suite.format.Settings;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** Vijos's {@code config.ini}, which Hydro reads: the number of tests, then {@code input|output|seconds|score|KiB} for each. */
public final class HydroIni {
    public static final String FILE = "config.ini";

    private static final Pattern START = Pattern.compile("\\A\\s*+\\d++\\h*+\\n[^\\n|]*+\\|");

    private HydroIni() {}

    public static boolean isHydro(FileTree.Entry file) throws IOException {
        return START.matcher(file.content().text()).lookingAt();
    }

    /** The same as {@code config.yaml} would say it. Each test is a subtask. */
    static Settings read(FileTree.Entry file) throws IOException {
        List<String> lines = file.content().text().strip().lines().toList();
        double count = Settings.parseNumber(lines.isEmpty() ? "" : lines.get(0));
        List<Object> subtasks = new ArrayList<>();
        for (int line = 1; line <= count; line++) {
            List<String> fields =
                    line < lines.size() ? List.of(lines.get(line).strip().split("\\|", -1)) : List.of();
            if (fields.size() < 4) {
                throw new InvalidValueException(Message.of("package.bad-ini-line", line + 1));
            }
            String kib = fields.size() > 4 ? fields.get(4).strip() : "";
            subtasks.add(Map.of(
                    "cases",
                    List.of(Map.of("input", fields.get(0), "output", fields.get(1))),
                    "time",
                    fields.get(2).strip() + "s",
                    "score",
                    fields.get(3).strip(),
                    "memory",
                    kib.matches("\\d{1,9}") ? Integer.parseInt(kib) / 1024 + "m" : "256m"));
        }
        return Settings.of(Map.of("subtasks", subtasks));
    }
}
