package queens.suite.format.icpc;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.support.files.Names;

/** The settings of an ICPC package's groups and tests, by paths such as {@code data/secret/small}. */
final class TestGroups {
    /** The format's order: by the characters of each part of a path, so that 10 comes before 2. */
    static final Comparator<String> ORDER = Comparator.comparing(path -> path.replace('/', '\0'));

    private final boolean scoring;
    private final Map<String, Settings> groups = new HashMap<>();
    private final Map<String, Settings> tests = new HashMap<>();

    TestGroups(Layout layout, IcpcPrograms programs, boolean scoring) throws IOException {
        this.scoring = scoring;
        for (FileTree.Entry file : layout.filesIn("data/")) {
            String path = "data/" + file.name();
            if (path.endsWith(".yaml")) {
                Settings settings = layout.settings(
                        Optional.of(programs.withConstants(Programs.renamed(file, layout.root() + path))),
                        Settings.Yaml.V1_2);
                if (isGroupFile(path)) {
                    addGroup(parent(path), settings);
                } else {
                    addTest(Names.withoutExtension(path), settings);
                }
            }
        }
    }

    /** These keys are obeyed wherever they apply, which may be nowhere: an inner group can state its own. */
    private Settings withKnownKeys(Settings settings) {
        settings.harmless(
                "args",
                "input_validator_args",
                "input_validator_flags",
                "output_validator_args",
                "output_validator_flags",
                "on_reject",
                "grading");
        if (scoring) {
            settings.harmless(
                    "grader_flags",
                    "accept_score",
                    "reject_score",
                    "range",
                    "max_score",
                    "score_aggregation",
                    "require_pass");
            settings.get("scoring").harmless("score", "aggregation", "require_pass");
        }
        return settings.harmless(
                "hint",
                "description",
                "full_feedback",
                "input_visualizer_args",
                "output_visualizer_args",
                "answer_validator_args",
                "static_validator_args");
    }

    private static boolean isGroupFile(String path) {
        return path.endsWith("/testdata.yaml") || path.endsWith("/test_group.yaml");
    }

    /** Empty for the top. */
    static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    void addGroup(String path, Settings settings) {
        if (settings.isPresent()) {
            groups.putIfAbsent(path, withKnownKeys(settings));
        }
    }

    void addTest(String path, Settings settings) {
        if (settings.isPresent()) {
            tests.putIfAbsent(path, withKnownKeys(settings));
        }
    }

    /** What the group itself says. */
    Settings own(String group) {
        return groups.getOrDefault(group, Settings.NONE);
    }

    boolean anyHas(String key) {
        return groups.values().stream().anyMatch(group -> group.get(key).isPresent());
    }

    /** A setting of a test, or of the nearest group around it that has one of these keys. */
    Settings value(String test, String... keys) {
        return first(tests.getOrDefault(test, Settings.NONE), keys).or(inherited(parent(test), keys));
    }

    /** A setting of a group, or of the nearest group around it that has one of these keys. */
    Settings inherited(String group, String... keys) {
        return group.isEmpty() ? Settings.NONE : first(own(group), keys).or(inherited(parent(group), keys));
    }

    private static Settings first(Settings settings, String... keys) {
        return Stream.of(keys).map(settings::get).reduce(Settings.NONE, Settings::or);
    }
}
