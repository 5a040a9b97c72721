package queens.workbench.grade.lab;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import queens.suite.format.Settings;
import queens.suite.parts.SetterSources;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.support.text.Spelling;

/**
 * A lab's saved settings. A setting has the name of an option, and one value or a list of them.
 *
 * @param settings those that stand at the top, for all the problems
 * @param problems one with no settings of its own, if the file lists none
 */
public record AssignmentFile(Path file, String title, Map<String, List<String>> settings, List<Problem> problems) {
    private static final int MOST_PROBLEMS = 50;
    private static final int MOST_VALUES = 100;

    /** {@code points} is empty where all the problems weigh the same. */
    public record Problem(
            Optional<String> title,
            Optional<BigDecimal> points,
            List<String> names,
            Map<String, List<String>> settings) {}

    /**
     * Refuses a key that it does not know.
     *
     * @param labKeys the settings that may stand at the top
     * @param problemKeys those that a problem may have
     */
    public static AssignmentFile read(Path file, Set<String> labKeys, Set<String> problemKeys) throws IOException {
        if (Files.isDirectory(file)) {
            throw new RequestException(Message.of("files.is-folder", file));
        }
        Settings top = Settings.readStrictly(SetterSources.entry(file).named(file.toString()));
        try {
            if (!top.isMap()) {
                throw new InvalidValueException(Message.of("lab.not-settings"));
            }
            if (top.get("format").isPresent() && !top.get("format").text().equals("1")) {
                throw new InvalidValueException(Message.of(
                        "lab.newer-format", Excerpt.line(top.get("format").text(), 20)));
            }
            String title = single(top, "title").orElse(Names.withoutExtension(String.valueOf(file.getFileName())));
            return new AssignmentFile(
                    file,
                    title,
                    settings(top, labKeys, List.of("format", "title", "problems"), problemKeys),
                    problems(top, problemKeys, labKeys));
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("support.about", file, Messages.describe(e)), e);
        }
    }

    /** A path in the file starts from the file's own folder, with either kind of slash. */
    public Path resolve(String path) {
        return file.resolveSibling(path.replace('\\', '/'));
    }

    /** The lab of these problems, in the file's order, with its titles, points and names. */
    public Lab lab(List<Exercise> opened) throws RequestException {
        List<Exercise> exercises = new ArrayList<>();
        for (int i = 0; i < problems.size(); i++) {
            Problem problem = problems.get(i);
            Exercise exercise = opened.get(i).withNames(problem.names());
            exercise = problem.points().map(exercise::withPoints).orElse(exercise);
            exercises.add(problem.title().map(exercise::withTitle).orElse(exercise));
        }
        try {
            return Lab.of(title, exercises);
        } catch (InvalidValueException e) {
            throw new RequestException(Message.of("support.about", file, Messages.describe(e)), e);
        }
    }

    private static List<Problem> problems(Settings top, Set<String> keys, Set<String> labKeys) {
        if (!top.keys().contains("problems")) {
            return List.of(new Problem(Optional.empty(), Optional.empty(), List.of(), Map.of()));
        }
        List<Settings> listed =
                top.get("problems").isList() ? top.get("problems").items() : List.of();
        if (listed.isEmpty()
                || listed.size() > MOST_PROBLEMS
                || !listed.stream().allMatch(Settings::isMap)) {
            throw new InvalidValueException(Message.of("lab.bad-problems", MOST_PROBLEMS));
        }
        List<Problem> problems = new ArrayList<>();
        for (Settings item : listed) {
            try {
                Map<String, List<String>> settings = settings(item, keys, List.of("title", "points", "names"), labKeys);
                // A problem that only has a title would be judged on the built-in tests.
                if (listed.size() > 1
                        && !settings.containsKey("tests")
                        && !settings.containsKey("problem")
                        && !top.get("tests").isSet()) {
                    throw new InvalidValueException(Message.of("lab.needs-tests"));
                }
                problems.add(new Problem(
                        single(item, "title"),
                        single(item, "points").map(AssignmentFile::points),
                        names(item),
                        settings));
            } catch (InvalidValueException e) {
                throw new InvalidValueException(
                        Message.of("lab.in-problem", problems.size() + 1, Messages.describe(e)));
            }
        }
        if (problems.stream()
                        .map(problem -> problem.points().isPresent())
                        .distinct()
                        .count()
                > 1) {
            throw new InvalidValueException(Message.of("lab.some-points"));
        }
        return problems;
    }

    /** A Chinese keyboard's comma is no separator to YAML. */
    private static List<String> names(Settings problem) {
        return (problem.get("names").isPresent() ? values(problem, "names").stream() : Stream.<String>of())
                .flatMap(name -> Stream.of(name.split("[,，、]", -1)))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static Map<String, List<String>> settings(
            Settings map, Set<String> options, List<String> own, Set<String> elsewhere) {
        Map<String, List<String>> settings = new LinkedHashMap<>();
        for (String key : map.keys()) {
            if (options.contains(key)) {
                settings.put(key, values(map, key));
            } else if (!own.contains(key)) {
                String shown = Excerpt.line(key, 60);
                throw new InvalidValueException(
                        elsewhere.contains(key)
                                ? Message.of("lab.key-at-top", shown)
                                : Spelling.nearest(key, Lists.concat(own, List.copyOf(new TreeSet<>(options))))
                                        .map(near -> Message.of("lab.unknown-key-near", shown, near))
                                        .orElse(Message.of("lab.unknown-key", shown, Messages.list(own))));
            }
        }
        return Collections.unmodifiableMap(settings);
    }

    private static List<String> values(Settings map, String key) {
        List<String> values = map.get(key).texts();
        if (values.isEmpty() || values.size() > MOST_VALUES || values.stream().anyMatch(String::isBlank)) {
            throw new InvalidValueException(Message.of("lab.needs-value", key));
        }
        return values;
    }

    private static Optional<String> single(Settings map, String key) {
        if (map.get(key).isList()) {
            throw new InvalidValueException(Message.of("lab.needs-value", key));
        }
        return map.keys().contains(key) ? Optional.of(values(map, key).get(0).strip()) : Optional.empty();
    }

    private static BigDecimal points(String text) {
        if (!text.matches("\\d{1,6}(\\.\\d{1,6})?") || new BigDecimal(text).signum() == 0) {
            throw new InvalidValueException(Message.of("lab.bad-points", Excerpt.line(text, 40)));
        }
        return new BigDecimal(text);
    }
}
