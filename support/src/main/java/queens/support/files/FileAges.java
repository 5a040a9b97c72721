package queens.support.files;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Orders files by their times, where those really differ. */
public final class FileAges {
    /** Files that were copied, cloned or downloaded together have times this close. */
    private static final Duration TOGETHER = Duration.ofMinutes(2);

    private FileAges() {}

    /** Gives 0 for each time in the latest group, 1 for the group before it, and so on. */
    public static ToIntFunction<Instant> among(List<Instant> times) {
        List<Instant> latestFirst =
                times.stream().sorted(Comparator.reverseOrder()).toList();
        Map<Instant, Integer> ages = new HashMap<>();
        int age = 0;
        for (int i = 0; i < latestFirst.size(); i++) {
            if (i > 0
                    && Duration.between(latestFirst.get(i), latestFirst.get(i - 1))
                                    .compareTo(TOGETHER)
                            >= 0) {
                age++;
            }
            ages.put(latestFirst.get(i), age);
        }
        return time -> requireNonNull(ages.get(time));
    }
}
