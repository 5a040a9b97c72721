package queens.suite.format;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.suite.SuiteInfo;
import queens.suite.TestCase;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Compare;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
import queens.suite.parts.Invocation;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.SetterSources;
import queens.suite.parts.SizeGroup;
import queens.suite.parts.SpecGroup;
import queens.suite.parts.StatementFile;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Backups;
import queens.support.message.Messages;

/** Reads a suite of our own. */
public final class SuiteReader {
    private static final Pattern STATEMENT = Pattern.compile("^statement/problem(?:\\.([a-zA-Z_-]++))?\\.md");

    private SuiteReader() {}

    static void read(Layout layout, FileTree.Entry description) throws IOException {
        SuiteInfo settings = SuiteInfo.parse(description.content(), description.name());
        layout.findTests("");
        readParts(settings, layout.tree(), layout.root(), layout.parts());
        List<SpecGroup> groups = settings.subtasks();
        for (int group = 0; group < groups.size(); group++) {
            Map<String, BigDecimal> tests = new LinkedHashMap<>();
            for (TestCase test : layout.tests()) {
                if (!test.sample() && groupOf(test.name(), groups.size()) == group) {
                    tests.put(test.name(), BigDecimal.ONE);
                }
            }
            if (tests.isEmpty()) {
                throw new RequestException(Message.of("suite.empty-group", SizeGroup.folder(group)));
            }

            layout.parts()
                    .subtasks
                    .add(new Subtask(
                            "group" + (group + 1),
                            BigDecimal.valueOf(groups.get(group).points()),
                            Subtask.Rule.MIN,
                            tests,
                            groups.get(group).includes().stream()
                                    .map(earlier -> "group" + earlier)
                                    .toList()));
        }
    }

    /** All but the subtasks, so it works before the tests have answers. */
    public static void readParts(SuiteInfo settings, FileTree tree, String root, ProblemParts.Builder parts)
            throws IOException {
        parts.title = settings.part("title").orElse("");
        parts.solution = program(settings, "solution", tree, root);
        List<SetterProgram> generators = new ArrayList<>(
                program(settings, "generator", tree, root).stream().toList());
        Predicate<String> exists =
                path -> tree.files().keySet().stream().anyMatch(name -> (name + "/").startsWith(root + path + "/"));
        for (Invocation generator : settings.part("generators")
                .map(text -> Invocation.parseAll(text, exists))
                .orElse(List.of())) {
            generators.add(generator.of(program("generators", generator.path(), tree, root)));
        }
        parts.generators = generators;
        for (String spec : settings.part("spec").stream().toList()) {
            parts.spec = Optional.of(tree.find(root + spec)
                    .orElseThrow(() -> new RequestException(Message.of("suite.no-program", "spec", spec))));
        }
        parts.groupFolders = settings.subtasks().size();
        parts.interaction = program(settings, "interactor", tree, root)
                .map(program -> new Interaction(Interaction.Style.TESTLIB, program, Map.of()));
        parts.files = NamedFiles.of(settings.part("input_file"), settings.part("output_file"));
        parts.graders = GraderCode.of(
                program(settings, "grader", tree, root).map(SetterProgram::files).orElse(List.of()).stream()
                        .filter(file -> !Backups.isBackup(file.name()))
                        .toList());
        program(settings, "validator", tree, root).ifPresent(parts.validators::add);
        for (String id : settings.part("compare").stream().toList()) {
            Compare.byId(id)
                    .orElseThrow(() -> new RequestException(
                            Message.of("suite.bad-compare", Messages.list(List.of(Compare.values())), id)))
                    .applyTo(parts);
        }
        settings.part("tolerance").ifPresent(error -> parts.checker = CheckerSpec.IcpcDefault.withTolerance(error));
        program(settings, "checker", tree, root)
                .ifPresent(checker ->
                        parts.checker = new CheckerSpec.Custom(CheckerSpec.Convention.TESTLIB, checker, Map.of()));
        for (FileTree.Entry file : tree.files().values()) {
            Matcher name =
                    STATEMENT.matcher(file.name().startsWith(root) ? file.name().substring(root.length()) : "");
            if (name.matches() && !settings.fitsFormatOne()) {
                parts.statements.add(new StatementFile(
                        Objects.requireNonNullElse(name.group(1), ""), StatementFile.Format.MARKDOWN, file.content()));
                if (parts.title.isEmpty()) {
                    parts.title = file.content()
                            .text()
                            .lines()
                            .dropWhile(String::isBlank)
                            .limit(1)
                            .filter(line -> line.startsWith("# "))
                            .map(line -> line.substring(2).strip())
                            .findFirst()
                            .orElse("");
                }
            }
        }
    }

    /** A test that a setter put in no group's folder counts in the last group. */
    private static int groupOf(String test, int groups) {
        return Math.min(groups - 1, SizeGroup.ofFolder(test).orElse(groups - 1));
    }

    private static Optional<SetterProgram> program(SuiteInfo settings, String key, FileTree tree, String root)
            throws IOException {
        Optional<String> path = settings.part(key);
        return path.isEmpty() ? Optional.empty() : Optional.of(program(key, path.get(), tree, root));
    }

    private static SetterProgram program(String key, String path, FileTree tree, String root) throws IOException {
        return SetterSources.in(tree, root, path)
                .orElseThrow(() -> new RequestException(Message.of("suite.no-program", key, path)));
    }
}
