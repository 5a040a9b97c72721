package queens.suite.format.icpc;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.TimeRule;
import queens.suite.format.Layout;
import queens.suite.format.Settings;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** Reads an ICPC package's limits. Those on a submission's size and compilation are not obeyed, so they are left to be named. */
final class IcpcLimits {
    /** What the format calls the typical default of a judge. */
    private static final int USUAL_MEMORY_MIB = 2048;

    private static final int MOST_MULTIPLIER = 50;
    private static final int MOST_RESOLUTION_SECONDS = 60;

    private IcpcLimits() {}

    /** {@code iniSeconds} is DOMjudge's time limit, or empty. */
    static void read(Layout layout, Settings limits, String iniSeconds, boolean legacy) throws IOException {
        // A validator that runs out of ours is a judge error, never a verdict.
        limits.harmless(
                "validation_time",
                "validation_memory",
                "validation_output",
                "validation_passes",
                "visualizer_time",
                "generator_time",
                "time_safety_margin");
        Settings multiplier = limits.get("time_multipliers")
                .harmless("time_limit_to_tle")
                .get("ac_to_time_limit")
                .or(limits.get("time_multiplier"));
        Settings resolution = limits.get("time_resolution");
        Optional<FileTree.Entry> file = layout.file(".timelimit");
        Optional<String> seconds = Stream.of(
                        limits.get("time_limit").text(),
                        iniSeconds,
                        file.isPresent() ? file.get().content().text() : "")
                .filter(text -> !text.isBlank())
                .findFirst();
        if (seconds.isPresent()) {
            layout.stated().timeLimit(Settings.parseNumber(seconds.get()));
        } else {
            double times = within("time_multiplier", multiplier.number().orElse(legacy ? 5 : 2), 1, MOST_MULTIPLIER);
            double step = within("time_resolution", resolution.number().orElse(1), 0.001, MOST_RESOLUTION_SECONDS);
            layout.stated()
                    .timeRule(new TimeRule(
                            BigDecimal.valueOf(times).stripTrailingZeros(),
                            Duration.ofMillis(Math.round(step * 1000))));
            Optional<FileTree.Entry> examples = layout.file("submissions/submissions.yaml");
            // The limit is derived from accepted/ alone.
            if (examples.isPresent() && examples.get().content().text().contains("use_for_time_limit")) {
                layout.leftOver("use_for_time_limit (submissions.yaml)");
            }
        }
        layout.stated().memoryLimit(limits.get("memory").number().orElse(USUAL_MEMORY_MIB));
        limits.get("output").number().ifPresent(mib -> layout.stated().outputLimit(mib * (1 << 20)));
    }

    private static double within(String key, double value, double least, int most) {
        if (!(value >= least && value <= most)) {
            throw new InvalidValueException(Message.of(
                    "package.out-of-range",
                    key,
                    BigDecimal.valueOf(least).stripTrailingZeros().toPlainString(),
                    most));
        }
        return value;
    }
}
