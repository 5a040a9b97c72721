package queens.suite.format.icpc;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import queens.support.Message;
import queens.support.files.Names;

/** Reads an ICPC package's output validator, which is its checker or its interactor, and its input validators, with each test's flags. */
record IcpcValidators(
        Layout layout, Settings problem, Map<String, String> ini, IcpcPrograms programs, TestGroups groups) {
    void readCheckers(boolean interactive, Map<String, BigDecimal> points, boolean ownExport) throws IOException {
        String validation = problem.get("validation").text();
        boolean custom = validation.contains("custom") || interactive || ini.containsKey("special_compare");
        Optional<SetterProgram> program =
                validation.equals("default") && !custom ? Optional.empty() : programs.outputValidator();
        layout.refuseIf(
                custom && program.isEmpty(),
                interactive ? Message.of("package.absent-interactor") : Needs.ABSENT_CHECKER);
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
        if (interactive && wrapper.isPresent()) {
            readWrappedInteractor(wrapper.get(), program.orElseThrow());
            return;
        }
        if (interactive) {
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

    void readInputValidators() throws IOException {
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
