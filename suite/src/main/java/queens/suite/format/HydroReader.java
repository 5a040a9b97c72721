package queens.suite.format;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** Reads a Hydro package, which {@code config.yaml} describes. */
final class HydroReader {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([\\d.]+)\\s*(m?s|[kmg]b?|)");

    private HydroReader() {}

    static void read(Layout layout) throws IOException {
        Settings config = Settings.read(layout.file("config.yaml"));
        String type = config.get("type").text();
        String checker = config.get("checker_type").text();
        layout.needs(
                !type.matches("default|"),
                type.equals("interactive") ? Layout.INTERACTOR : Message.of("package.judging-type", type));
        layout.needs(
                !checker.matches("default|strict|")
                        && !config.get("checker").text().equals("wcmp"),
                Layout.CHECKER);
        layout.needs(config.get("filename").isSet(), Message.of("package.file-io"));
        for (Settings subtask : config.get("cases").isSet()
                ? List.of(config)
                : config.get("subtasks").items()) {
            for (Settings test : subtask.get("cases").items()) {
                readLimits(layout, List.of(test, subtask, config));
                layout.addListed(
                        layout::file,
                        test.get("input").text(),
                        test.get("output").text(),
                        false);
            }
        }
        if (layout.tests().isEmpty()) {
            readLimits(layout, List.of(config));
            layout.findTests("");
        }
    }

    /** The first of these that states a limit gives it. A bare number means milliseconds or MiB. */
    private static void readLimits(Layout layout, List<Settings> nearestFirst) {
        Matcher time = amount(nearestFirst, "time", "1s");
        layout.timeLimit(Settings.parseNumber(time.group(1)) / (time.group(2).equalsIgnoreCase("s") ? 1 : 1000));
        Matcher memory = amount(nearestFirst, "memory", "256m");
        String unit = memory.group(2).toLowerCase(Locale.ROOT);
        layout.memoryLimit(Settings.parseNumber(memory.group(1))
                * (unit.startsWith("k") ? 1.0 / 1024 : unit.startsWith("g") ? 1024 : 1));
    }

    private static Matcher amount(List<Settings> nearestFirst, String key, String usual) {
        String text = nearestFirst.stream()
                .map(settings -> settings.get(key).text())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(usual);
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
            throw new InvalidValueException(Message.of("package.not-an-amount", key, usual, text));
        }
        return amount;
    }
}
