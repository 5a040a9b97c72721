package queens.suite.format.judges;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Settings;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** Finds the cases and batches of a DMOJ package that does not list them, by the numbers in its files' names. */
final class DmojFileNames {
    private static final Pattern BATCH_AND_CASE = Pattern.compile("(?<!\\w)(\\d++)[^\\d\\s]++\\d++[^\\d\\s]*+\\z");

    /** A batch, or one case. */
    record Item(boolean batch, List<TestCase> tests) {}

    /** {@code batch} is empty for a case that is in none. */
    private record Position(String batch, String number) {
        String item() {
            return batch.isEmpty() ? number : batch;
        }
    }

    private DmojFileNames() {}

    static List<Item> items(Layout files, Settings formats) throws IOException {
        if (formats.get("input_format").isSet() && formats.get("output_format").isSet()) {
            return byFormats(files, formats);
        }
        files.findTests("");
        Map<String, Item> items = new LinkedHashMap<>();
        for (TestCase test : files.tests()) {
            Matcher numbers = BATCH_AND_CASE.matcher(test.name());
            boolean batch = numbers.find();
            items.computeIfAbsent(
                            batch ? numbers.group(1) : "/" + test.name(), any -> new Item(batch, new ArrayList<>()))
                    .tests()
                    .add(test);
        }
        return List.copyOf(items.values());
    }

    private static List<Item> byFormats(Layout files, Settings formats) throws RequestException {
        Map<Position, FileTree.Entry> answers =
                matching(files, formats.get("output_format").text());
        // DMOJ puts words before numbers.
        Map<String, Item> items = new TreeMap<>(
                Comparator.comparing((String id) -> id.matches("\\d+")).thenComparing(Names.NATURAL_ORDER));
        for (Map.Entry<Position, FileTree.Entry> input :
                matching(files, formats.get("input_format").text()).entrySet()) {
            Position position = input.getKey();
            String name = input.getValue().name();
            FileTree.Entry answer = answers.get(position);
            if (answer == null) {
                throw new RequestException(Message.of(
                        "package.no-answer", name, formats.get("output_format").text()));
            }
            items.computeIfAbsent(
                            position.batch().isEmpty() || !position.batch().matches("\\d+")
                                    ? position.item()
                                    : "0" + position.item(),
                            any -> new Item(!position.batch().isEmpty(), new ArrayList<>()))
                    .tests()
                    .add(new TestCase(
                            files.nameListed(name), false, input.getValue().content(), answer.content()));
        }
        return List.copyOf(items.values());
    }

    private static Map<Position, FileTree.Entry> matching(Layout files, String format) {
        if (!format.contains("(?P<case>")) {
            throw new InvalidValueException(Message.of("package.bad-name-format", format));
        }
        Pattern pattern;
        try {
            pattern = Pattern.compile(format.replace("(?P<", "(?<"), Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException e) {
            throw new InvalidValueException(Message.of("package.bad-name-format", format));
        }
        Map<Position, FileTree.Entry> found = new LinkedHashMap<>();
        for (FileTree.Entry file : files.filesIn("")) {
            Matcher name = pattern.matcher(file.name());
            if (name.lookingAt()) {
                String batch = format.contains("(?P<batch>") ? name.group("batch") : null;
                found.put(
                        new Position(
                                Objects.requireNonNullElse(batch, ""),
                                Objects.requireNonNullElse(name.group("case"), "")),
                        file);
            }
        }
        return found;
    }
}
