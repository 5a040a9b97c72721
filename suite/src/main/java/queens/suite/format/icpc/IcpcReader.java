package queens.suite.format.icpc;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.StatementFile;
import queens.support.Message;
import queens.support.files.Names;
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
        reader.readCheckers(points, ownExport);
        reader.readValidators();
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

    private void readCheckers(Map<String, BigDecimal> points, boolean ownExport) throws IOException {
        String validation = problem.get("validation").text();
        boolean custom = validation.contains("custom") || isInteractive() || ini.containsKey("special_compare");
        Optional<SetterProgram> program =
                validation.equals("default") && !custom ? Optional.empty() : programs.outputValidator();
        layout.refuseIf(
                custom && program.isEmpty(),
                isInteractive() ? Message.of("package.absent-interactor") : Needs.ABSENT_CHECKER);
        layout.origins()
                .addKeys(
                        Part.CHECKER,
                        "validation",
                        "validator_flags",
                        "special_compare",
                        "special_compare_args",
                        "output_validator_args",
                        "output_validator_flags");
        Optional<WrapperScripts> wrapper = wrapperOf(program);
        if (isInteractive() && wrapper.isPresent()) {
            readWrappedInteractor(wrapper.get(), program.orElseThrow());
            return;
        }
        if (isInteractive()) {
            layout.parts().interaction = program.map(own -> new Interaction(Interaction.Style.ICPC, own, Map.of()));
        }
        // In the legacy format, score.txt counts only where problem.yaml says so.
        boolean scores = validation.isEmpty() || validation.contains("score");
        Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
        for (TestCase test : layout.tests()) {
            List<String> flags = flagsOf(test);
            CheckerSpec spec;
            if (wrapper.isPresent()) {
                spec = wrapper.get().checker(program.orElseThrow(), flags);
            } else if (program.isPresent()) {
                spec = new CheckerSpec.Custom(
                        CheckerSpec.Convention.ICPC, Programs.withArguments(program.get(), flags), Map.of());
                BigDecimal worth = points.get(test.name());
                spec = scores && worth != null ? Programs.withPoints(spec, worth) : spec;
            } else {
                // A package that we exported is judged as the suite that it came from.
                boolean tokens = flags.equals(List.of("case_sensitive")) || (ownExport && flags.isEmpty());
                spec = tokens ? CheckerSpec.TOKENS : new CheckerSpec.IcpcDefault(List.copyOf(flags));
            }
            byTest.put(test.name(), spec);
        }
        layout.checkers(byTest);
    }

    private Optional<WrapperScripts> wrapperOf(Optional<SetterProgram> program) throws IOException {
        return program.isPresent() ? WrapperScripts.in(layout, program.get().name()) : Optional.empty();
    }

    /** The flags are for the program that gives the scores: the checker if there is one, else the interactor. */
    private void readWrappedInteractor(WrapperScripts wrapper, SetterProgram interactor) throws IOException {
        Optional<SetterProgram> checker = programs.at(interactor.name() + "/" + WrapperScripts.THEN);
        Optional<WrapperScripts> around = wrapperOf(checker);
        Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
        List<String> own = List.of();
        for (TestCase test : layout.tests()) {
            List<String> flags = flagsOf(test);
            if (around.isPresent()) {
                byTest.put(test.name(), around.get().checker(checker.orElseThrow(), flags));
            } else if (flags.size() > own.size()) {
                own = flags;
            }
        }
        layout.checkers(byTest);
        layout.parts().interaction = Optional.of(wrapper.interaction(interactor, own));
    }

    private List<String> flagsOf(TestCase test) {
        List<String> flags = new ArrayList<>(problem.get("validator_flags").words());
        flags.addAll(List.of(ini.getOrDefault("special_compare_args", "").split("\\s+", -1)));
        flags.removeIf(String::isEmpty);
        Settings own = groups.value(test.name(), "output_validator_args", "output_validator_flags");
        // The legacy format's map also names the validator, of which there is only one.
        flags.addAll((own.isMap() ? own.get("flags") : own).words());
        return flags;
    }

    private void readValidators() throws IOException {
        ProblemParts.Builder parts = layout.parts();
        parts.validators.addAll(programs.inputValidators());
        layout.origins().addKeys(Part.VALIDATOR, "input_validator_args", "input_validator_flags");
        for (TestCase test : layout.tests()) {
            Settings arguments = groups.value(test.name(), "input_validator_args", "input_validator_flags");
            if (arguments.isMap()) {
                Map<String, List<String>> byValidator = new HashMap<>();
                parts.validators.forEach(
                        validator -> byValidator.put(validator.name(), argumentsOf(validator, arguments)));
                parts.namedValidatorArgumentsByTest.put(test.name(), byValidator);
            } else if (arguments.hasContent()) {
                parts.validatorArgumentsByTest.put(test.name(), arguments.words());
            }
        }
    }

    /** The map has a key for each validator, or in the legacy format a name and its flags. */
    private static List<String> argumentsOf(SetterProgram validator, Settings map) {
        String file = Names.fileName(validator.name());
        String stem = Names.withoutExtension(file);
        return (List.of(file, stem).contains(map.get("name").text())
                        ? map.get("flags")
                        : map.get(file).or(map.get(stem)))
                .words();
    }
}
