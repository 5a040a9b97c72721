package queens.suite.parts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a problem has besides its tests and limits. It starts empty, and a reader or the command line fills it in. */
public final class ProblemParts {
    /** Empty if it has none. */
    public String title = "";

    public final List<StatementFile> statements = new ArrayList<>();
    public CheckerSpec checker = CheckerSpec.TOKENS;

    /** By a test's name, where it differs from {@link #checker}. */
    public final Map<String, CheckerSpec> checkerByTest = new HashMap<>();

    /** Each reads an input, and exits with 0 or 42 if that is valid. */
    public final List<SetterProgram> validators = new ArrayList<>();

    /** By a test's name, more arguments for the validators, such as its group's bounds. */
    public final Map<String, List<String>> validatorArgumentsByTest = new HashMap<>();

    /** By a test's name and then a validator's, the arguments that are meant for that validator alone. */
    public final Map<String, Map<String, List<String>>> namedValidatorArgumentsByTest = new HashMap<>();

    /** The program that writes the answers. */
    public Optional<SetterProgram> solution = Optional.empty();

    /** Run as {@code generator SEED SIZE}. */
    public Optional<SetterProgram> generator = Optional.empty();

    /** Empty if all tests weigh the same. */
    public final List<Subtask> subtasks = new ArrayList<>();

    /** By a test's name, for the tests whose files must be made before they can be read. */
    public final Map<String, TestRecipe> recipes = new LinkedHashMap<>();

    /** What to pass to a validator on this test, besides the program's own arguments. */
    public List<String> validatorArguments(SetterProgram validator, String test) {
        return namedValidatorArgumentsByTest
                .getOrDefault(test, Map.of())
                .getOrDefault(validator.name(), validatorArgumentsByTest.getOrDefault(test, List.of()));
    }

    /** Whether anything but a comparison of tokens decides its verdicts. */
    public boolean hasOwnChecker() {
        return Stream.concat(Stream.of(checker), checkerByTest.values().stream())
                .anyMatch(spec ->
                        !spec.equals(CheckerSpec.TOKENS) && !spec.equals(new CheckerSpec.IcpcDefault(List.of())));
    }

    public ProblemParts copy() {
        ProblemParts copy = new ProblemParts();
        copy.title = title;
        copy.statements.addAll(statements);
        copy.checker = checker;
        copy.checkerByTest.putAll(checkerByTest);
        copy.validators.addAll(validators);
        copy.validatorArgumentsByTest.putAll(validatorArgumentsByTest);
        copy.namedValidatorArgumentsByTest.putAll(namedValidatorArgumentsByTest);
        copy.solution = solution;
        copy.generator = generator;
        copy.subtasks.addAll(subtasks);
        copy.recipes.putAll(recipes);
        return copy;
    }
}
