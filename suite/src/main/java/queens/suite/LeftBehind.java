package queens.suite;

import java.io.IOException;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import queens.suite.format.Layout;
import queens.suite.format.Origins;
import queens.suite.format.Settings;
import queens.suite.format.judges.FpsReader;
import queens.suite.format.judges.HydroReader;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Backups;
import queens.support.files.Names;
import queens.support.message.Messages;

/**
 * Names what a set has besides its tests and limits, which a copy of those would lose. Whatever is not known to be
 * read is named, so a file or key that no one here has heard of is not lost in silence.
 */
public final class LeftBehind {
    private static final int MAX_NAMED = 100;
    /** For each file that describes a package, the keys that are read, or that only say how the tests are stored. */
    private static final Map<String, Set<String>> READ = Map.of(
            "config.yaml", Set.of("time", "memory", "cases"),
            "init.yml", Set.of("archive", "test_cases"),
            "problem.json", Set.of("time_limit", "memory_limit"),
            "problem.yaml", Set.of("limits", "problem_format_version"),
            "domjudge-problem.ini", Set.of("timelimit"),
            "config.yml", Set.of(),
            "site/limits.yml", Set.of("time_limit_seconds", "memory_limit_kb"));
    /** The same for the keys of one test. */
    private static final Set<String> READ_INSIDE =
            Set.of("input", "output", "in", "out", "time", "memory", "timeLimit", "memoryLimit");

    private static final Set<String> READ_LIMITS = Set.of("time_limit", "memory");
    private static final Set<String> READ_IN_FPS = Set.of("time_limit", "memory_limit", "test_input", "test_output");
    private static final Set<String> DEFAULT_VALUES = Set.of("default", "standard", "pass-fail");

    private final Layout layout;
    private final Set<Content> carried;
    private final Set<String> carriedKeys = new HashSet<>();
    private final Map<Kind, Set<Message>> found = new EnumMap<>(Kind.class);

    /** In the order in which a name is tried, with the beginnings of the files, folders and keys that hold each. */
    private enum Kind {
        CHECKER(
                Message.of("package.left-checker"),
                "checker chk spj tpj interact output_validator validation validator_flags special_ custom_judge signature_grader"),
        VALIDATOR(Message.of("package.left-validator"), "validat input_validator input_format_validator"),
        SCORES(
                Message.of("package.left-scores"),
                "subtask score scoring points batched pretest ispretest test_case_score rule_type grad testdata.yaml test_group.yaml"),
        STATEMENT(
                Message.of("package.left-statement"),
                "statement problem_ problem.md problem.html problem.pdf problem.tex problem.txt problem.en problem.zh title description input_description output_description hint 题面 题目"),
        OTHER(Message.of("package.left-other"), "");

        @SuppressWarnings("ImmutableEnumChecker") // These messages have no arguments.
        private final Message title;

        private final String beginnings;

        Kind(Message title, String beginnings) {
            this.title = title;
            this.beginnings = beginnings;
        }

        static Kind of(String name) {
            List<String> parts = Names.parts(name.toLowerCase(Locale.ROOT));
            return Stream.of(values())
                    .filter(kind -> Stream.of(kind.beginnings.split(" ", -1))
                            .anyMatch(start -> parts.stream().anyMatch(part -> part.startsWith(start))))
                    .findFirst()
                    .orElse(OTHER);
        }
    }

    private LeftBehind(Layout layout, Set<Content> carried) {
        this.layout = layout;
        this.carried = carried;
    }

    /** A warning for each kind of thing. The caller answers for {@code examples}, which are files of the set. */
    public static List<Message> in(TestSet set, Collection<FileTree.Entry> examples) throws IOException {
        return in(set, examples, Set.of());
    }

    /** The same for a caller that also carries these parts. What was not read into a part is named all the same. */
    public static List<Message> in(TestSet set, Collection<FileTree.Entry> examples, Set<Part> parts)
            throws IOException {
        Layout layout = set.layout();
        Origins origins = layout.origins();
        LeftBehind left = new LeftBehind(layout, new HashSet<>());
        Stream.concat(
                        set.tests().stream().flatMap(test -> Stream.of(test.input(), test.answer())),
                        examples.stream().map(FileTree.Entry::content))
                .forEach(content -> left.carried.add(origins.originalOf(content)));
        if (layout.examples().values().stream()
                .allMatch(file -> left.carried.contains(origins.originalOf(file.content())))) {
            left.carriedKeys.addAll(origins.exampleKeys());
        }
        for (Part part : parts) {
            left.carried.addAll(origins.filesOf(part, set.parts()));
            left.carriedKeys.addAll(origins.keysOf(part));
        }
        left.search();
        // A judge's usual comparison is no part of its package.
        boolean usual = set.parts().allCheckers().allMatch(CheckerSpec::comparesLines)
                && !set.parts().needsHarness()
                && layout.tree().find(layout.root() + SuiteInfo.FILE).isEmpty();
        if (!left.found.containsKey(Kind.CHECKER)) {
            (usual || parts.contains(Part.CHECKER) ? layout.refusal() : layout.specialJudging())
                    .ifPresent(reason -> left.add(Kind.CHECKER, reason));
        }
        if (!left.found.containsKey(Kind.SCORES) && !parts.contains(Part.SUBTASKS)) {
            layout.parts().subtasks.forEach(subtask -> left.add(Kind.SCORES, Messages.text(subtask.name())));
        }
        return left.found.entrySet().stream()
                .map(kind ->
                        Message.of("package.left-behind", set.title(), kind.getKey().title, named(kind.getValue())))
                .toList();
    }

    private static Message named(Set<Message> things) {
        Message first = Messages.list(things.stream().limit(MAX_NAMED).toList());
        return things.size() > MAX_NAMED ? Message.of("package.left-more", first, things.size() - MAX_NAMED) : first;
    }

    private void search() throws IOException {
        for (FileTree archive : layout.opened()) {
            if (!archive.files().isEmpty()) {
                Optional<FileTree.Entry> zip = layout.file(
                        Settings.read(layout.file("init.yml")).get("archive").text());
                zip.ifPresent(file -> carried.add(file.content()));
                archive.files().values().stream()
                        .filter(file -> !carried.contains(file.content()))
                        .forEach(file -> add(
                                Kind.of(file.name()),
                                Message.of(
                                        "package.left-inside",
                                        file.name(),
                                        zip.map(FileTree.Entry::name).orElse(""))));
            }
        }
        for (FileTree.Entry file : layout.tree().files().values()) {
            if (carried.contains(file.content())
                    || !file.name().startsWith(layout.scope())
                    || Backups.isBackup(file.name())) {
                continue;
            }
            if (layout.origins().fpsItem().isPresent() && FpsReader.isFps(file)) {
                fps(file, layout.origins().fpsItem().get());
            } else if (!searchInside(file)) {
                // The package's own folder may be called anything.
                add(Kind.of(inRoot(file).isEmpty() ? file.name() : inRoot(file)), Messages.text(file.name()));
            }
        }
        layout.tree().refusals().keySet().stream()
                .filter(name -> name.startsWith(layout.scope()))
                .forEach(name -> add(Kind.OTHER, Messages.text(name)));
    }

    private String inRoot(FileTree.Entry file) {
        return file.name().startsWith(layout.root())
                ? file.name().substring(layout.root().length())
                : "";
    }

    /** False if no part of the file is read. */
    private boolean searchInside(FileTree.Entry file) throws IOException {
        String name = inRoot(file);
        try {
            if (layout.root().endsWith("testdata/")
                    && file.name().equals(layout.root().replaceFirst("testdata/$", "problem.yaml"))
                    && !carriedKeys.isEmpty()) {
                Settings hydro = Settings.read(Optional.of(file));
                keys(
                        file,
                        hydro.keys().stream()
                                .filter(key -> hydro.get(key).hasContent())
                                .toList());
                return true;
            }
            switch (name) {
                case SuiteInfo.FILE -> keys(file, SuiteInfo.ownKeys(file.content()));
                case ".timelimit" -> {}
                case Manifest.FILE -> {
                    Optional<Manifest> manifest = Manifest.parse(file.content(), file.name());
                    manifest.ifPresent(rows -> keys(file, rows.ownColumns()));
                    return manifest.isPresent();
                }
                case "domjudge-problem.ini" ->
                    keys(
                            file,
                            file.content()
                                    .text()
                                    .lines()
                                    .filter(line -> line.contains("="))
                                    .map(line ->
                                            line.substring(0, line.indexOf('=')).strip())
                                    .filter(key -> !isRead(name, key) && !key.startsWith(";") && !key.startsWith("#"))
                                    .toList());
                default -> {
                    if (name.startsWith("data/") && name.endsWith(".yaml") && !carriedKeys.isEmpty()) {
                        return carriedKeys.containsAll(
                                Settings.read(Optional.of(file)).keys());
                    }
                    if (!READ.containsKey(name)) {
                        return false;
                    }
                    settings(file, name.equals("config.yml") && HydroReader.hasItsKeys(file) ? "config.yaml" : name);
                }
            }
            return true;
        } catch (RequestException someOtherProgramsFile) {
            return false;
        }
    }

    private void settings(FileTree.Entry file, String name) throws IOException {
        Settings settings = Settings.read(Optional.of(file));
        for (String key : settings.keys()) {
            Settings value = settings.get(key);
            if (carriedKeys.contains(key)) {
                continue;
            }
            // Luogu's keys are the tests' names.
            if (name.equals("config.yml") && !value.keys().isEmpty()) {
                inside(file, value);
            } else if (key.equals("limits") && isRead(name, key)) {
                keys(
                        file,
                        value.keys().stream()
                                .filter(limit -> !READ_LIMITS.contains(limit))
                                .toList());
            } else if (isRead(name, key)) {
                inside(file, value);
                value.items().forEach(test -> inside(file, test));
            } else if (key.equals("type") && value.text().contains("scoring")) {
                add(Kind.SCORES, Message.of("package.left-inside", "type", file.name()));
            } else if (value.hasContent() && !DEFAULT_VALUES.contains(value.text())) {
                keys(file, List.of(key));
            }
        }
    }

    private void inside(FileTree.Entry file, Settings settings) {
        keys(
                file,
                settings.keys().stream()
                        .filter(key -> !READ_INSIDE.contains(key))
                        .toList());
    }

    private void fps(FileTree.Entry file, Element item) {
        for (Element child : item.children()) {
            String element = child.tagName();
            if (child.hasText() && !READ_IN_FPS.contains(element) && !carriedKeys.contains(element)) {
                boolean statement = Set.of("input", "output", "sample_input", "sample_output", "img")
                        .contains(element);
                add(
                        statement ? Kind.STATEMENT : Kind.of(element),
                        Message.of("package.left-inside", "<" + element + ">", file.name()));
            }
        }
    }

    private static boolean isRead(String file, String key) {
        return READ.getOrDefault(file, Set.of()).contains(key);
    }

    private void keys(FileTree.Entry file, List<String> keys) {
        keys.stream()
                .filter(key -> !carriedKeys.contains(key))
                .forEach(key -> add(Kind.of(key), Message.of("package.left-inside", key, file.name())));
    }

    private void add(Kind kind, Message name) {
        found.computeIfAbsent(kind, any -> new LinkedHashSet<>()).add(name);
    }
}
