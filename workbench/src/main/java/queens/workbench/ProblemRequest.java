package queens.workbench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.problem.ProblemDefinition;
import queens.suite.FileTree;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Compare;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
import queens.suite.parts.Invocation;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;

/**
 * What a user says of a problem, beyond what its tests say.
 *
 * @param asked a built-in problem, for tests that do not name theirs
 * @param generators each is a path, and may be followed by arguments
 * @param pick the number or title of one problem, for a package that has several
 */
public record ProblemRequest(
        Optional<ProblemDefinition> asked,
        Optional<String> pick,
        Optional<Path> checker,
        Optional<String> tolerance,
        Optional<Compare> compare,
        Optional<Path> solution,
        List<String> generators,
        Optional<Path> validator,
        Optional<Path> spec,
        Optional<Path> interactor,
        Optional<String> inputFile,
        Optional<String> outputFile,
        List<Path> graders) {
    public static final ProblemRequest NONE = new Builder().build();

    /** Starts empty. */
    public static final class Builder {
        public Optional<ProblemDefinition> asked = Optional.empty();
        public Optional<String> pick = Optional.empty();
        public Optional<Path> checker = Optional.empty();
        public Optional<String> tolerance = Optional.empty();
        public Optional<Compare> compare = Optional.empty();
        public Optional<Path> solution = Optional.empty();
        public List<String> generators = List.of();
        public Optional<Path> spec = Optional.empty();
        public Optional<Path> interactor = Optional.empty();
        public Optional<String> inputFile = Optional.empty();
        public Optional<String> outputFile = Optional.empty();
        public List<Path> graders = List.of();
        public Optional<Path> validator = Optional.empty();

        public ProblemRequest build() {
            return new ProblemRequest(
                    asked,
                    pick,
                    checker,
                    tolerance,
                    compare,
                    solution,
                    List.copyOf(generators),
                    validator,
                    spec,
                    interactor,
                    inputFile,
                    outputFile,
                    List.copyOf(graders));
        }
    }

    /** The graders' sources, with the headers and modules beside them that they name. */
    public List<FileTree.Entry> graderFiles() throws IOException {
        Map<String, FileTree.Entry> files = new LinkedHashMap<>();
        for (Path grader : graders) {
            SetterSources.at(grader).files().forEach(file -> files.putIfAbsent(file.name(), file));
        }
        // A Python grader imports the submission by this name, and the setter's own solution may lie beside it.
        files.remove("solution.py");
        return List.copyOf(files.values());
    }

    public List<Invocation> invocations() {
        return generators.stream()
                .map(text -> Invocation.parse(text, path -> new File(path).exists()))
                .toList();
    }

    /** The files that were named. No report may replace one. */
    public List<Path> paths() {
        return Stream.concat(
                        Stream.concat(
                                Stream.of(checker, solution, validator, spec, interactor)
                                        .flatMap(Optional::stream),
                                graders.stream()),
                        invocations().stream().map(generator -> Path.of(generator.path())))
                .toList();
    }

    /** A built-in problem can take another checker, but makes and validates its inputs itself. */
    boolean describesInputs() {
        return !generators.isEmpty() || validatesInputs() || interactor.isPresent();
    }

    public boolean validatesInputs() {
        return validator.isPresent() || spec.isPresent();
    }

    ProblemParts laidOver(ProblemParts own) throws IOException {
        ProblemParts.Builder parts = own.toBuilder();
        if (Stream.of(checker, tolerance, compare).filter(Optional::isPresent).count() > 1) {
            throw new RequestException(Message.of("job.checker-or-tolerance"));
        }
        compare.ifPresent(way -> way.applyTo(parts));
        if (checker.isPresent() || tolerance.isPresent()) {
            parts.checker = checker.isPresent()
                    ? new CheckerSpec.Custom(CheckerSpec.Convention.TESTLIB, SetterSources.at(checker.get()), Map.of())
                    : CheckerSpec.IcpcDefault.withTolerance(tolerance.orElseThrow());
            parts.checkerByTest.clear();
        }
        if (solution.isPresent()) {
            parts.solution = Optional.of(SetterSources.at(solution.get()));
        }
        if (interactor.isPresent()) {
            parts.interaction = Optional.of(
                    new Interaction(Interaction.Style.TESTLIB, SetterSources.at(interactor.get()), Map.of()));
        }
        parts.files = NamedFiles.of(inputFile.or(own.files()::input), outputFile.or(own.files()::output));
        parts.graders = graders.isEmpty() ? parts.graders : GraderCode.of(graderFiles());
        List<SetterProgram> programs = new ArrayList<>();
        for (Invocation generator : invocations()) {
            programs.add(generator.of(SetterSources.at(Path.of(generator.path()))));
        }
        parts.generators = programs.isEmpty() ? parts.generators : programs;
        if (spec.isPresent()) {
            parts.spec =
                    Optional.of(SetterSources.entry(spec.get()).named(spec.get().toString()));
        }
        if (validator.isPresent()) {
            parts.validators.clear();
            parts.validatorArgumentsByTest.clear();
            parts.validators.add(SetterSources.at(validator.get()));
        }
        return parts.build();
    }
}
