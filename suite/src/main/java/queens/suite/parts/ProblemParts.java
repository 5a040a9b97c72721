package queens.suite.parts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import queens.suite.FileTree;
import queens.support.files.Names;

/**
 * What a problem has besides its tests and limits.
 *
 * @param title empty if it has none
 * @param drawingsByLines whether no judge or user has said how to compare, so that an answer which draws something is compared by lines
 * @param checkerByTest by a test's name, where it differs from {@code checker}
 * @param validators each reads an input, and exits with 0 or 42 if that is valid
 * @param validatorArgumentsByTest by a test's name, more arguments for the validators, such as its group's bounds
 * @param namedValidatorArgumentsByTest by a test's name and then a validator's, the arguments for that validator alone
 * @param solution the program that writes the answers
 * @param generators each is run as {@code generator SEED SIZE}, and then its own arguments
 * @param spec the file that says what an input is
 * @param groupFolders for a suite of ours, how many subtasks it has, each with its tests in a folder; else 0
 * @param graders if there are any, a submission in a language that none is for does not build
 * @param subtasks empty if all tests weigh the same
 * @param recipes by a test's name, for the tests whose files must be made before they can be read
 */
public record ProblemParts(
        String title,
        List<StatementFile> statements,
        CheckerSpec checker,
        boolean drawingsByLines,
        Map<String, CheckerSpec> checkerByTest,
        List<SetterProgram> validators,
        Map<String, List<String>> validatorArgumentsByTest,
        Map<String, Map<String, List<String>>> namedValidatorArgumentsByTest,
        Optional<SetterProgram> solution,
        List<SetterProgram> generators,
        Optional<FileTree.Entry> spec,
        int groupFolders,
        Optional<Interaction> interaction,
        NamedFiles files,
        List<GraderCode> graders,
        List<Subtask> subtasks,
        Map<String, TestRecipe> recipes) {
    public static final ProblemParts NONE = new Builder().build();

    /** Starts empty, for a package's reader to fill in. */
    public static final class Builder {
        public String title = "";
        public final List<StatementFile> statements = new ArrayList<>();
        public CheckerSpec checker = CheckerSpec.TOKENS;
        public boolean drawingsByLines = true;
        public final Map<String, CheckerSpec> checkerByTest = new HashMap<>();
        public final List<SetterProgram> validators = new ArrayList<>();
        public final Map<String, List<String>> validatorArgumentsByTest = new HashMap<>();
        public final Map<String, Map<String, List<String>>> namedValidatorArgumentsByTest = new HashMap<>();
        public Optional<SetterProgram> solution = Optional.empty();
        public List<SetterProgram> generators = List.of();
        public Optional<FileTree.Entry> spec = Optional.empty();
        public int groupFolders;
        public Optional<Interaction> interaction = Optional.empty();
        public NamedFiles files = NamedFiles.NONE;
        public List<GraderCode> graders = List.of();
        public final List<Subtask> subtasks = new ArrayList<>();
        public final Map<String, TestRecipe> recipes = new LinkedHashMap<>();

        public ProblemParts build() {
            return new ProblemParts(
                    title,
                    List.copyOf(statements),
                    checker,
                    drawingsByLines,
                    ordered(checkerByTest),
                    List.copyOf(validators),
                    ordered(validatorArgumentsByTest),
                    ordered(namedValidatorArgumentsByTest),
                    solution,
                    List.copyOf(generators),
                    spec,
                    groupFolders,
                    interaction,
                    files,
                    List.copyOf(graders),
                    List.copyOf(subtasks),
                    ordered(recipes));
        }

        /** Map.copyOf has another order in each run, and a package must have the same bytes. */
        private static <V> Map<String, V> ordered(Map<String, V> map) {
            return Collections.unmodifiableMap(new LinkedHashMap<>(map));
        }
    }

    /** What to pass to a validator on this test, besides the program's own arguments. A suite's group is named as testlib expects. */
    public List<String> validatorArguments(SetterProgram validator, String test) {
        List<String> group = groupOf(test).stream()
                .boxed()
                .flatMap(index -> Stream.of("--group", "" + (index + 1)))
                .toList();
        return namedValidatorArgumentsByTest
                .getOrDefault(test, Map.of())
                .getOrDefault(validator.name(), validatorArgumentsByTest.getOrDefault(test, group));
    }

    /** The index of the spec's subtask that a test is held to, if the spec has that many. Outside a suite, its folder alone tells. */
    public OptionalInt specSubtaskOf(String test) {
        return groupFolders > 0 ? groupOf(test) : SizeGroup.ofFolder(test);
    }

    /** The index of a suite's subtask, by a test's name or path. A secret test in no group's folder counts in the last. */
    public OptionalInt groupOf(String test) {
        List<String> path = Names.parts(test.replace('\\', '/'));
        return groupFolders == 0 || path.lastIndexOf("secret") <= path.lastIndexOf("sample")
                ? OptionalInt.empty()
                : OptionalInt.of(
                        Math.min(groupFolders - 1, SizeGroup.ofFolder(test).orElse(groupFolders - 1)));
    }

    /** The problem's checker, then those of single tests. */
    public Stream<CheckerSpec> allCheckers() {
        return Stream.concat(Stream.of(checker), checkerByTest.values().stream());
    }

    /** Whether anything but a comparison of tokens or lines decides its verdicts. */
    public boolean hasOwnChecker() {
        return interaction.isPresent()
                || allCheckers()
                        .anyMatch(spec -> !(spec instanceof CheckerSpec.Tokens)
                                && !CheckerSpec.comparesLines(spec)
                                && !spec.equals(new CheckerSpec.IcpcDefault(List.of())));
    }

    public Builder toBuilder() {
        Builder copy = new Builder();
        copy.title = title;
        copy.statements.addAll(statements);
        copy.checker = checker;
        copy.drawingsByLines = drawingsByLines;
        copy.checkerByTest.putAll(checkerByTest);
        copy.validators.addAll(validators);
        copy.validatorArgumentsByTest.putAll(validatorArgumentsByTest);
        copy.namedValidatorArgumentsByTest.putAll(namedValidatorArgumentsByTest);
        copy.solution = solution;
        copy.generators = generators;
        copy.spec = spec;
        copy.groupFolders = groupFolders;
        copy.interaction = interaction;
        copy.files = files;
        copy.graders = graders;
        copy.subtasks.addAll(subtasks);
        copy.recipes.putAll(recipes);
        return copy;
    }

    /** Whether a submission is anything but a whole program that reads its input and prints its output. */
    public boolean needsHarness() {
        return interaction.isPresent() || !files.isNone() || !graders.isEmpty();
    }
}
