package queens.suite.format.icpc;

import java.io.IOException;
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
    private final Map<String, Settings> groups = new HashMap<>();
    private final Map<String, Settings> tests = new HashMap<>();

    TestGroups(Layout layout, IcpcPrograms programs) throws IOException {
        for (FileTree.Entry file : layout.filesIn("data/")) {
            String path = "data/" + file.name();
            if (path.endsWith(".yaml")) {
                Settings settings = Settings.read(
                        Optional.of(programs.withConstants(Programs.renamed(file, layout.root() + path))));
                if (isGroupFile(path)) {
                    groups.put(parent(path), settings);
                } else {
                    tests.put(Names.withoutExtension(path), settings);
                }
            }
        }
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
            groups.putIfAbsent(path, settings);
        }
    }

    void addTest(String path, Settings settings) {
        if (settings.isPresent()) {
            tests.putIfAbsent(path, settings);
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
