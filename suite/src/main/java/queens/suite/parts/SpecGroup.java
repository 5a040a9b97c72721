package queens.suite.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/**
 * A subtask of a spec, as a suite records it.
 *
 * @param includes the numbers of the earlier subtasks whose inputs are all valid in this one, so that their tests count for it too
 */
public record SpecGroup(int points, List<Integer> includes) {
    /** Reads a list such as {@code 20, 30, 50 with 1+2}. */
    public static List<SpecGroup> parse(String text) {
        List<SpecGroup> groups = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            List<Integer> numbers = part.strip().matches("\\d{1,6}( with \\d\\d?(\\+\\d\\d?){0,99})?")
                    ? Stream.of(part.strip().split("\\D+"))
                            .map(Integer::valueOf)
                            .toList()
                    : List.of();
            if (numbers.isEmpty()
                    || numbers.stream().skip(1).anyMatch(earlier -> earlier < 1 || earlier > groups.size())) {
                throw new InvalidValueException(Message.of("suite.bad-spec-subtasks", text));
            }
            groups.add(new SpecGroup(numbers.get(0), numbers.subList(1, numbers.size())));
        }
        return groups;
    }

    public static String text(List<SpecGroup> groups) {
        return groups.stream()
                .map(group -> group.points
                        + (group.includes.isEmpty()
                                ? ""
                                : group.includes.stream()
                                        .map(String::valueOf)
                                        .collect(Collectors.joining("+", " with ", ""))))
                .collect(Collectors.joining(", "));
    }
}
