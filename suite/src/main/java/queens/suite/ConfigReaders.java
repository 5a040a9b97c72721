package queens.suite;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the packages that one settings file describes: Hydro, Luogu, DMOJ and QDUOJ. */
final class ConfigReaders {
    private static final Pattern AMOUNT = Pattern.compile("(?i)([\\d.]+)\\s*(m?s|[kmg]b?|)");

    private ConfigReaders() {}

    static void hydro(Layout layout) throws IOException {
        Settings config = Settings.read(layout.file("config.yaml"));
        String type = config.get("type").text();
        String checker = config.get("checker_type").text();
        layout.needs(
                !type.matches("default|"), type.equals("interactive") ? "an interactor" : "judging of type " + type);
        layout.needs(
                !checker.matches("default|strict|")
                        && !config.get("checker").text().equals("wcmp"),
                "a custom checker");
        layout.needs(config.get("filename").isSet(), "input and output through files");
        for (Settings subtask : config.get("cases").isSet()
                ? List.of(config)
                : config.get("subtasks").items()) {
            for (Settings test : subtask.get("cases").items()) {
                hydroLimits(layout, List.of(test, subtask, config));
                layout.addListed(
                        layout::file,
                        test.get("input").text(),
                        test.get("output").text(),
                        false);
            }
        }
        if (layout.tests.isEmpty()) {
            hydroLimits(layout, List.of(config));
            layout.findTests("");
        }
    }

    static void luogu(Layout layout) throws IOException {
        for (Settings test : Settings.read(layout.file("config.yml")).items()) {
            test.get("timeLimit").number().ifPresent(millis -> layout.timeLimit(millis / 1000));
            test.get("memoryLimit").number().ifPresent(kib -> layout.memoryLimit(kib / 1024));
        }
        plain(layout);
    }

    /** Bare tests, which may still come with Luogu's, HUSTOJ's or QDUOJ's sign of a special judge. */
    static void plain(Layout layout) throws IOException {
        layout.needs(
                Stream.of("checker.cpp", "spj.c", "spj.cc", "spj.cpp", "tpj.cc")
                        .anyMatch(name -> layout.file(name).isPresent()),
                "a custom checker");
        layout.needs(
                layout.file("interactor.cpp").isPresent()
                        || layout.file("interactive_lib.cpp").isPresent(),
                "an interactor");
        Optional<FileTree.Entry> info = layout.file("info");
        layout.needs(
                info.isPresent()
                        && Pattern.compile("\"spj\"\\s*:\\s*true")
                                .matcher(info.get().content().text())
                                .find(),
                "a custom checker");
        layout.findTests("");
    }

    static void dmoj(Layout layout) throws IOException {
        Settings init = Settings.read(layout.file("init.yml"));
        layout.needs(init.get("interactive").isSet(), "an interactor");
        layout.needs(
                init.get("custom_judge").isSet() || init.get("signature_grader").isSet(), "a custom grader");
        Settings site = Settings.read(layout.file("site/limits.yml"));
        site.get("time_limit_seconds").number().ifPresent(layout::timeLimit);
        site.get("memory_limit_kb").number().ifPresent(kib -> layout.memoryLimit(kib / 1024));
        Optional<FileTree.Entry> archive = layout.file(init.get("archive").text());
        FileTree packed = archive.isPresent() ? FileTree.openZip(archive.get()) : FileTree.of(Map.of());
        layout.opened.add(packed);
        needsStandardChecker(layout, init);
        for (Settings item : init.get("test_cases").items()) {
            needsStandardChecker(layout, item);
            for (Settings test : item.get("batched").isSet()
                    ? item.get("batched").items()
                    : item.get("in").isSet() ? List.of(item) : List.<Settings>of()) {
                needsStandardChecker(layout, test);
                layout.addListed(
                        name -> layout.file(name).or(() -> packed.find(name)),
                        test.get("in").text(),
                        test.get("out").text(),
                        item.get("points").text().equals("0"));
            }
        }
        if (layout.tests.isEmpty()) {
            Layout unlisted = archive.isPresent() ? new Layout(packed, "") : new Layout(layout.tree, layout.root);
            unlisted.findTests("");
            layout.tests.addAll(unlisted.tests);
        }
    }

    static void qduoj(Layout layout) throws IOException {
        Settings problem = Settings.read(layout.file("problem.json"));
        layout.needs(problem.get("spj").isSet(), "a custom checker");
        problem.get("time_limit").number().ifPresent(millis -> layout.timeLimit(millis / 1000));
        problem.get("memory_limit").number().ifPresent(layout::memoryLimit);
        layout.findTests("testcase/");
    }

    private static void needsStandardChecker(Layout layout, Settings settings) {
        Settings checker = settings.get("checker");
        layout.needs(
                checker.isSet()
                        && !checker.text().equals("standard")
                        && !checker.get("name").text().equals("standard"),
                "a custom checker");
    }

    /** The first of these that states a limit gives it. A bare number means milliseconds or MiB. */
    private static void hydroLimits(Layout layout, List<Settings> nearestFirst) {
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
            throw new IllegalArgumentException("expected a " + key + " such as " + usual + ", found \"" + text + "\"");
        }
        return amount;
    }
}
