package queens.suite.format.icpc;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Settings;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.StatementFile;
import queens.support.Message;
import queens.support.text.Excerpt;

/** Reads an ICPC (Kattis) package of any version, or a DOMjudge one. */
public final class IcpcReader {
    private static final Pattern STATEMENT = Pattern.compile("\\Aproblem(?:\\.([\\w-]++))?\\.(tex|md|pdf|html|txt)");
    private static final Pattern LATEX_TITLE = Pattern.compile("\\\\problemname\\{([^{}\\\\\\n]{1,200}+)}");

    private static final Set<String> TYPES = Set.of("pass-fail", "scoring", "interactive", "multi-pass");
    private static final Set<String> INI_KEYS = Set.of(
            "name",
            "timelimit",
            "special_run",
            "special_compare",
            "special_compare_args",
            "probid",
            "externalid",
            "short-name",
            "color",
            "points",
            "allow_submit",
            "allow_judge");

    /** What is for people, for making the tests, or for trying the validators. */
    private static final String HARMLESS_FILES =
            "(attachments|(problem_)?statement|solution|problem_slide|generators|graders|(\\w+_)?visualizers?\\w*|(input|input_format|answer)_validators)/.*"
                    + "|data/((in)?valid_\\w+|bad|fuzz|testing_tool_test)/.*|data/.*\\.(yaml|interaction|out|statement|download)";

    private final Layout layout;
    private final Settings problem;
    private final Map<String, String> ini;
    private final IcpcPrograms programs;
    private final TestGroups groups;

    private IcpcReader(Layout layout) throws IOException {
        this.layout = layout;
        problem = layout.settings(layout.file("problem.yaml"), Settings.Yaml.V1_2);
        ini = ini(layout);
        programs = new IcpcPrograms(layout, problem.get("constants"));
        groups = new TestGroups(layout, programs, isScoring());
    }

    public static void read(Layout layout, boolean ownExport) throws IOException {
        IcpcReader reader = new IcpcReader(layout);
        reader.refuseUnsupported();
        reader.passOverHarmless();
        layout.origins().addKeys(Part.OTHER_LIMITS, "output");
        if (reader.isInteractive()) {
            layout.origins().addKeys(Part.CHECKER, "type");
        }
        IcpcLimits.read(
                layout, reader.problem.get("limits"), reader.ini.getOrDefault("timelimit", ""), reader.isLegacy());
        reader.readStatements();
        reader.programs.readExamples();
        reader.programs.readIncludedCode();
        reader.readTests();
        Map<String, BigDecimal> points = reader.isScoring()
                ? IcpcScores.read(layout, reader.problem, reader.groups, reader.isLegacy())
                : Map.of();
        IcpcValidators validators =
                new IcpcValidators(layout, reader.problem, reader.ini, reader.programs, reader.groups);
        validators.readCheckers(reader.isInteractive(), points, ownExport);
        validators.readInputValidators();
    }

    /** The title in problem.yaml, which Hydro has too, or in DOMjudge's file. English comes first. */
    public static String title(Layout layout) throws IOException {
        Settings problem = layout.settings(layout.file("problem.yaml"), Settings.Yaml.V1_2);
        Settings name = problem.get("title").or(problem.get("name"));
        String title = name.isMap() && name.hasContent()
                ? name.get("en").or(name.items().get(0)).text()
                : name.text();
        return title.isEmpty() ? ini(layout).getOrDefault("name", "") : title;
    }

    private static Map<String, String> ini(Layout layout) throws IOException {
        Map<String, String> values = new HashMap<>();
        Optional<FileTree.Entry> file = layout.file("domjudge-problem.ini");
        for (String line :
                (file.isPresent() ? file.get().content().text() : "").lines().toList()) {
            String[] pair = line.split("=", 2);
            String value = pair.length == 2 ? pair[1].strip() : "";
            boolean quoted = value.startsWith("\"") || value.startsWith("'");
            value = quoted ? value.substring(1).split(value.substring(0, 1), -1)[0] : value.split(";", -1)[0].strip();
            if (!value.isEmpty() && !line.strip().matches("[;#].*")) {
                values.put(pair[0].strip(), value);
            }
        }
        return values;
    }

    private boolean isScoring() {
        return problem.get("type").words().contains("scoring");
    }

    private boolean isLegacy() {
        String version = problem.get("problem_format_version").text();
        return version.isEmpty() || version.startsWith("legacy");
    }

    private boolean isInteractive() {
        return problem.get("validation").words().contains("interactive")
                || problem.get("type").words().contains("interactive");
    }

    private void refuseUnsupported() {
        List<String> types = problem.get("type").words();
        layout.refuseIf(
                types.contains("multi-pass")
                        || problem.get("validation").words().contains("multi-pass"),
                Needs.SEVERAL_PASSES);
        types.forEach(type ->
                layout.refuseIf(!TYPES.contains(type), Message.of("package.judging-type", Excerpt.line(type, 40))));
        // It names a script that is installed on the DOMjudge server.
        layout.refuseIf(
                ini.containsKey("special_run") && !isInteractive(), Message.of("package.scripts", "special_run"));
        layout.refuseIf(layout.hasFolder("static_validator"), Message.of("package.static-validator"));
        layout.refuseIf(
                problem.get("allow_file_writing").text().equalsIgnoreCase("true"), Message.of("package.file-writing"));
        layout.refuseIf(
                layout.filesIn("data/").stream().anyMatch(file -> file.name().contains(".files/")),
                Message.of("package.test-files"));
    }

    private void passOverHarmless() {
        problem.harmless(
                "name",
                "uuid",
                "version",
                "author",
                "credits",
                "source",
                "source_url",
                "license",
                "rights_owner",
                "embargo_until",
                "keywords",
                "constants",
                "verified",
                "comment");
        Stream.of("grading", "scoring").forEach(key -> problem.get(key).harmless("show_test_data_groups", "objective"));
        layout.harmless(HARMLESS_FILES);
        if (!isLegacy() && !problem.get("problem_format_version").text().matches("(2023-07|2025-09)(-draft)?")) {
            layout.leftOver("problem_format_version (problem.yaml)");
        }
        if (!List.of("", "all").contains(problem.get("languages").text())) {
            layout.leftOver("languages (problem.yaml)");
        }
        ini.keySet().stream()
                .filter(key -> !INI_KEYS.contains(key))
                .sorted()
                .forEach(key -> layout.leftOver(key + " (domjudge-problem.ini)"));
    }

    private void readStatements() throws IOException {
        ProblemParts.Builder parts = layout.parts();
        parts.title = title(layout);
        layout.origins().addKeys(Part.TITLE, "name");
        for (String folder : List.of("statement/", "problem_statement/", "")) {
            for (FileTree.Entry file : layout.filesIn(folder)) {
                Matcher name = STATEMENT.matcher(file.name());
                if (!name.matches()) {
                    continue;
                }
                StatementFile.Format format = switch (name.group(2)) {
                    case "tex" -> StatementFile.Format.LATEX;
                    case "pdf" -> StatementFile.Format.PDF;
                    case "html" -> StatementFile.Format.HTML;
                    default -> StatementFile.Format.MARKDOWN;
                };
                Content content = (format == StatementFile.Format.PDF ? file : programs.withConstants(file)).content();
                parts.statements.add(new StatementFile(Objects.requireNonNullElse(name.group(1), ""), format, content));
                if (parts.title.isEmpty() && format == StatementFile.Format.LATEX) {
                    parts.title = LATEX_TITLE
                            .matcher(content.text())
                            .results()
                            .map(title -> title.group(1))
                            .findFirst()
                            .orElse("");
                }
            }
        }
    }

    private void readTests() throws IOException {
        if (layout.file(GeneratorsYaml.FILE).isPresent()) {
            GeneratorsYaml.read(
                    layout,
                    programs,
                    groups,
                    !isInteractive() && !problem.get("ans_is_output").text().equalsIgnoreCase("false"));
        } else {
            layout.findTests("data/sample/", "data/secret/");
        }
        layout.sortTests(TestGroups.ORDER);
        layout.refuseIf(groups.anyHas("static_validation_score"), Message.of("package.static-validator"));
        for (TestCase test : layout.tests()) {
            layout.refuseIf(groups.value(test.name(), "args").hasContent(), Message.of("package.arguments"));
            layout.refuseIf(groups.value(test.name(), "grading").text().equals("custom"), Needs.GRADER);
        }
    }
}
