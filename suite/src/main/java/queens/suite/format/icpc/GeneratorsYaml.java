package queens.suite.format.icpc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.TestFiles;
import queens.suite.format.Layout;
import queens.suite.format.Settings;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.TestRecipe;
import queens.support.Lists;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** Reads the tests of a package that has BAPCtools' list of them. A test that is on disk is taken from there. */
final class GeneratorsYaml {
    static final String FILE = "generators/generators.yaml";

    private static final List<String> TEST_KEYS =
            List.of("generate", "copy", "in", "ans", "in.statement", "in.download", "interaction");

    /** YAML's aliases can make a short file describe endless tests. */
    private static final int MAX_RULES = 20_000;

    private static final int MAX_DEPTH = 20;

    private final Layout layout;
    private final TestGroups groups;
    private final GeneratorCommands commands;
    private final Settings top;
    private final TestRecipe.Answer missingAnswer;
    private final Map<String, TestCase> tests = new LinkedHashMap<>();

    /** The tests under each key, for {@code include}. */
    private final Map<String, List<String>> byKey = new HashMap<>();

    private Settings solution = Settings.NONE;
    private int rules;
    private int numberWidth;
    private int lastNumber;

    private GeneratorsYaml(Layout layout, IcpcPrograms programs, TestGroups groups, boolean answerIsOutput)
            throws IOException {
        missingAnswer = answerIsOutput ? TestRecipe.Answer.FROM_SOLUTION : TestRecipe.Answer.WRITTEN_OR_EMPTY;
        this.layout = layout;
        this.groups = groups;
        top = layout.settings(layout.file(FILE), Settings.Yaml.V1_2)
                .harmless("generators", "version", "gitignore_generated", "parallel");
        commands = new GeneratorCommands(layout, programs, top.get("generators"));
    }

    /** Unless {@code answerIsOutput}, an answer file is only for the validator, and no solution can write it. */
    static void read(Layout layout, IcpcPrograms programs, TestGroups groups, boolean answerIsOutput)
            throws IOException {
        GeneratorsYaml yaml = new GeneratorsYaml(layout, programs, groups, answerIsOutput);
        for (TestFiles.Pair pair : layout.findPairs("data/sample/", "data/secret/")) {
            TestCase test = layout.testOf(pair, Content.of(""));
            yaml.add(
                    test.name(),
                    Optional.of(test.input()),
                    Optional.empty(),
                    pair.answer().map(FileTree.Entry::content));
        }
        yaml.numberWidth = String.valueOf(yaml.countNumbered(yaml.top, 0)).length();
        yaml.addGroup("data", List.of(yaml.top));
        yaml.tests.values().forEach(layout::add);

        if (yaml.solution.isSet()) {
            layout.parts().solution = yaml.commands.program(yaml.solution.text());
        }
    }

    private static boolean isTest(Settings rule) {
        return !rule.isMap() || rule.keys().stream().anyMatch(TEST_KEYS::contains);
    }

    /** A group's rules with their keys. A list of them is numbered in its order; a map is not numbered. */
    private static List<Map.Entry<String, Settings>> rulesOf(Settings group) {
        Settings data = group.get("data");
        List<Map.Entry<String, Settings>> rules = new ArrayList<>();
        for (Settings map : data.isList() ? data.items() : List.of(data)) {
            List<String> keys = map.keys();
            List<Settings> values = map.items();
            IntStream.range(0, keys.size())
                    .mapToObj(i -> Map.entry(keys.get(i), values.get(i)))
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(rules::add);
        }
        return rules;
    }

    private int countNumbered(Settings group, int depth) {
        int count = 0;
        for (Map.Entry<String, Settings> rule : rulesOf(group)) {
            int copies = GeneratorCommands.counts(rule.getValue()).size();
            rules += copies;
            if (rules > MAX_RULES || depth > MAX_DEPTH) {
                throw new InvalidValueException(Message.of("package.too-many-rules", FILE, MAX_RULES, MAX_DEPTH));
            }
            if (!isTest(rule.getValue())) {
                count += countNumbered(rule.getValue(), depth + 1);
            } else if (group.get("data").isList()) {
                count += copies;
            }
        }
        return count;
    }

    private List<String> addGroup(String path, List<Settings> nearestFirst) throws IOException {
        Settings group = nearestFirst.get(0).harmless("type", "random_salt", "retries", "visualizer");
        groups.addGroup(path, group.get("test_group.yaml").or(group.get("testdata.yaml")));
        solution = solution.or(group.get("solution"));
        boolean numbered = group.get("data").isList();
        List<Map.Entry<String, Settings>> entries = rulesOf(group);
        int groupWidth = String.valueOf(entries.stream()
                        .filter(rule -> !isTest(rule.getValue()))
                        .count())
                .length();
        int groupNumber = 0;
        List<String> all = new ArrayList<>();
        for (Map.Entry<String, Settings> entry : entries) {
            String key = entry.getKey();
            if (path.equals("data") && !key.equals("sample") && !key.equals("secret")) {
                group.get("data").harmless(key);
                continue;
            }
            List<Settings> inner = Lists.concat(List.of(entry.getValue()), nearestFirst);
            List<String> added = isTest(entry.getValue())
                    ? addTests(path, key, numbered, inner)
                    : addGroup(path + "/" + (numbered ? numbered(++groupNumber, groupWidth, key) : key), inner);
            byKey.putIfAbsent(key, added);
            all.addAll(added);
        }
        for (String key : group.get("include").texts()) {
            List<String> included = byKey.get(key);
            if (included == null) {
                throw new InvalidValueException(Message.of("package.unknown-include", FILE, key));
            }
            included.forEach(test -> all.add(include(test, path)));
        }
        return all.stream().distinct().toList();
    }

    private static String numbered(int number, int width, String key) {
        return padded(number, width) + (key.isEmpty() ? "" : "-" + key);
    }

    private static String padded(long number, int width) {
        return String.format(Locale.ROOT, "%0" + width + "d", number);
    }

    private List<String> addTests(String group, String key, boolean numbered, List<Settings> nearestFirst)
            throws IOException {
        // A test that is on disk needs none of its rule, and the rest is for people.
        Settings rule = nearestFirst
                .get(0)
                .harmless(TEST_KEYS.toArray(String[]::new))
                .harmless(
                        "type",
                        "random_salt",
                        "retries",
                        "visualizer",
                        "match",
                        "out",
                        "ans.statement",
                        "ans.download",
                        "hint",
                        "desc");
        List<Long> counts = GeneratorCommands.counts(rule);
        boolean consecutive = Collections.max(counts) - Collections.min(counts) == counts.size() - 1;
        int width = consecutive
                ? counts.stream()
                        .mapToInt(count -> count.toString().length())
                        .max()
                        .orElse(1)
                : 1;
        solution = solution.or(rule.get("solution"));
        List<String> added = new ArrayList<>();
        for (long count : counts) {
            String name = group + "/" + (numbered ? numbered(++lastNumber, numberWidth, key) : key)
                    + (rule.get("count").isPresent() ? "-" + padded(count, width) : "");
            groups.addTest(name, rule.get("yaml"));
            if (!tests.containsKey(name)) {
                addMissing(name, nearestFirst, count);
            }
            if (tests.containsKey(name)) {
                added.add(name);
            }
        }
        return added;
    }

    private void addMissing(String name, List<Settings> nearestFirst, long count) throws IOException {
        Settings rule = nearestFirst.get(0);
        Optional<Content> input = fileOf(rule, "in");
        String command = (rule.isMap() ? rule.get("generate") : rule).text();
        if (input.isPresent()) {
            add(name, input, Optional.empty(), fileOf(rule, "ans"));
        } else if (!command.isBlank()) {
            add(
                    name,
                    input,
                    commands.generator(
                            command,
                            Settings.nearest(nearestFirst, "random_salt").text(),
                            count),
                    fileOf(rule, "ans"));
        } else if (rule.get("copy").isSet() || !rule.isMap()) {
            throw layout.missing(Message.of(
                    "package.lacks-file", (rule.isMap() ? rule.get("copy").text() : name) + ".in"));
        }
        // What is left is a sample that only the statement shows.
    }

    /** A test's file from its rule's text, or from the files that the rule copies. */
    private Optional<Content> fileOf(Settings rule, String extension) {
        Settings written = rule.get(extension);
        if (written.isPresent() && !written.isMap()) {
            String text = written.text();
            return Optional.of(Content.of(text.isEmpty() || text.endsWith("\n") ? text : text + "\n"));
        }
        return rule.get("copy").isSet()
                ? layout.file(GeneratorCommands.pathOf(rule.get("copy").text()) + "." + extension)
                        .map(FileTree.Entry::content)
                : Optional.empty();
    }

    private void add(
            String name, Optional<Content> input, Optional<SetterProgram> generator, Optional<Content> answer) {
        Content unmade = Layout.notMade(name);
        tests.put(
                name, new TestCase(name, name.startsWith("data/sample/"), input.orElse(unmade), answer.orElse(unmade)));
        if (input.isEmpty() || answer.isEmpty()) {
            layout.parts()
                    .recipes
                    .put(
                            name,
                            new TestRecipe(
                                    generator,
                                    Content.of(""),
                                    answer.isPresent() ? TestRecipe.Answer.IN_PACKAGE : missingAnswer));
        }
    }

    private String include(String original, String group) {
        String name = group + "/" + Names.fileName(original);
        TestCase test = Objects.requireNonNull(tests.get(original));
        if (tests.putIfAbsent(name, new TestCase(name, name.startsWith("data/sample/"), test.input(), test.answer()))
                == null) {
            Optional.ofNullable(layout.parts().recipes.get(original))
                    .ifPresent(recipe -> layout.parts().recipes.put(name, recipe));
        }
        return name;
    }
}
