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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.StatementFile;
import queens.support.Message;
import queens.support.files.Names;

/** Reads an ICPC (Kattis) package of any version, or a DOMjudge one. */
public final class IcpcReader {
    private static final Pattern STATEMENT = Pattern.compile("\\Aproblem(?:\\.([\\w-]++))?\\.(tex|md|pdf|html|txt)");
    private static final Pattern LATEX_TITLE = Pattern.compile("\\\\problemname\\{([^{}\\\\\\n]{1,200}+)}");

    private final Layout layout;
    private final Settings problem;
    private final Map<String, String> ini;
    private final IcpcPrograms programs;
    private final TestGroups groups;

    private IcpcReader(Layout layout) throws IOException {
        this.layout = layout;
        problem = layout.settings(layout.file("problem.yaml"));
        ini = ini(layout);
        programs = new IcpcPrograms(layout, problem.get("constants"));
        groups = new TestGroups(layout, programs);
    }

    public static void read(Layout layout, boolean ownExport) throws IOException {
        IcpcReader reader = new IcpcReader(layout);
        reader.refuseUnsupported();
        reader.readLimits();
        reader.readStatements();
        reader.programs.readExamples();
        reader.readTests();
        Map<String, BigDecimal> points =
                reader.isScoring() ? IcpcScores.read(layout, reader.problem, reader.groups) : Map.of();
        reader.readCheckers(points, ownExport);
        reader.readValidators();
    }

    /** The title in problem.yaml, which Hydro has too, or in DOMjudge's file. English comes first. */
    public static String title(Layout layout) throws IOException {
        Settings problem = layout.settings(layout.file("problem.yaml"));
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
            if (!value.isEmpty()) {
                values.put(pair[0].strip(), value);
            }
        }
        return values;
    }

    private boolean isScoring() {
        return problem.get("type").words().contains("scoring");
    }

    private void refuseUnsupported() {
        String kind =
                problem.get("validation").text() + " " + problem.get("type").text();
        layout.refuseIf(kind.contains("interactive") || ini.containsKey("special_run"), Needs.INTERACTOR);
        layout.refuseIf(kind.contains("multi-pass"), Needs.SEVERAL_PASSES);
        layout.refuseIf(kind.contains("submit-answer"), Message.of("package.judging-type", "submit-answer"));
        layout.refuseIf(layout.hasFolder("include"), Needs.ADDED_CODE);
        layout.refuseIf(layout.hasFolder("static_validator"), Message.of("package.static-validator"));
        layout.refuseIf(
                layout.filesIn("data/").stream().anyMatch(file -> file.name().contains(".files/")), Needs.FILE_IO);
    }

    private void readLimits() throws IOException {
        Optional<FileTree.Entry> file = layout.file(".timelimit");
        String seconds = problem.get("limits").get("time_limit").text();
        if (seconds.isEmpty()) {
            seconds = ini.getOrDefault(
                    "timelimit", file.isPresent() ? file.get().content().text() : "");
        }
        if (seconds.isEmpty()) {
            layout.note(Message.of("package.no-time-limit", Limits.DEFAULT.seconds()));
        } else {
            layout.timeLimit(Settings.parseNumber(seconds));
        }
        problem.get("limits").get("memory").number().ifPresent(layout::memoryLimit);
        problem.get("limits").get("output").number().ifPresent(mib -> layout.outputLimit(mib * (1 << 20)));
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
            GeneratorsYaml.read(layout, programs, groups);
        } else {
            layout.findTests("data/sample/", "data/secret/");
        }
        for (TestCase test : layout.tests()) {
            layout.refuseIf(groups.value(test.name(), "args").hasContent(), Message.of("package.arguments"));
        }
    }

    private void readCheckers(Map<String, BigDecimal> points, boolean ownExport) throws IOException {
        String validation = problem.get("validation").text();
        boolean custom = validation.contains("custom") || ini.containsKey("special_compare");
        Optional<SetterProgram> program =
                validation.equals("default") && !custom ? Optional.empty() : programs.outputValidator();
        layout.refuseIf(custom && program.isEmpty(), Needs.ABSENT_CHECKER);
        Optional<WrapperScripts> wrapper =
                program.isPresent() ? WrapperScripts.in(layout, program.get().name()) : Optional.empty();
        // In the legacy format, score.txt counts only where problem.yaml says so.
        boolean scores = validation.isEmpty() || validation.contains("score");
        Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
        for (TestCase test : layout.tests()) {
            List<String> flags = new ArrayList<>(problem.get("validator_flags").words());
            flags.addAll(List.of(ini.getOrDefault("special_compare_args", "").split("\\s+", -1)));
            flags.removeIf(String::isEmpty);
            flags.addAll(groups.value(test.name(), "output_validator_args", "output_validator_flags")
                    .words());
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
        layout.origins()
                .addKeys(
                        Part.CHECKER,
                        "validation",
                        "validator_flags",
                        "special_compare",
                        "special_compare_args",
                        "output_validator_args",
                        "output_validator_flags");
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
