package queens.suite.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import queens.support.Message;
import queens.support.message.InvalidValueException;

/** A subtask as a setter gives it: a bound on the size of its inputs, and its points. */
public record SizeGroup(int bound, int points) {
    private static final Pattern FOLDER = Pattern.compile("(?<![^/\\\\])secret[/\\\\]group([1-9]\\d{0,2})[/\\\\]");
    private static final Pattern ONE = Pattern.compile("^(\\d{1,3}):(\\d{1,5})$");

    /** Reads a list such as {@code 8:30,12:70}, whose bounds must rise. */
    public static List<SizeGroup> parse(String text) {
        List<SizeGroup> groups = new ArrayList<>();
        for (String part : text.replace('：', ':').replace(" ", "").split("[,，]", -1)) {
            Matcher numbers = ONE.matcher(part);
            if (!numbers.matches()
                    || Integer.parseInt(numbers.group(1))
                            <= (groups.isEmpty()
                                    ? 0
                                    : groups.get(groups.size() - 1).bound())
                    || Integer.parseInt(numbers.group(2)) == 0) {
                throw new InvalidValueException(Message.of("suite.bad-subtasks", text));
            }
            groups.add(new SizeGroup(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2))));
        }
        return groups;
    }

    public static String text(List<SizeGroup> groups) {
        return groups.stream().map(group -> group.bound + ":" + group.points).collect(Collectors.joining(","));
    }

    /** Where the tests of the group with this index lie, counted from 0. */
    public static String folder(int index) {
        return "secret/group" + (index + 1) + "/";
    }

    /** The index of the group whose folder a test's name or path has, if any. */
    public static OptionalInt ofFolder(String test) {
        return FOLDER.matcher(test)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)) - 1)
                .reduce((outer, inner) -> inner);
    }
}
