package queens.workbench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queens.problem.ProblemDefinition;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;

/** What the command line says of the problem. It starts empty, and the options fill it in. */
public final class ProblemRequest {
    public Optional<ProblemDefinition> asked = Optional.empty();

    /** The number or title of one problem, for a package that has several. */
    public Optional<String> pick = Optional.empty();

    public Optional<Path> checker = Optional.empty();
    public Optional<String> tolerance = Optional.empty();
    public Optional<Path> solution = Optional.empty();
    public Optional<Path> generator = Optional.empty();
    public Optional<Path> validator = Optional.empty();

    /** The programs that were named. No report may replace one. */
    public List<Path> paths() {
        return Stream.of(checker, solution, generator, validator)
                .flatMap(Optional::stream)
                .toList();
    }

    /** A built-in problem can take another checker, but makes and validates its inputs itself. */
    boolean describesInputs() {
        return generator.isPresent() || validator.isPresent();
    }

    ProblemParts laidOver(ProblemParts own) throws IOException {
        ProblemParts.Builder parts = own.toBuilder();
        if (checker.isPresent() && tolerance.isPresent()) {
            throw new RequestException(Message.of("job.checker-or-tolerance"));
        }
        if (checker.isPresent() || tolerance.isPresent()) {
            parts.checker = checker.isPresent()
                    ? new CheckerSpec.Custom(CheckerSpec.Convention.TESTLIB, SetterSources.at(checker.get()), Map.of())
                    : CheckerSpec.IcpcDefault.withTolerance(tolerance.orElseThrow());
            parts.checkerByTest.clear();
        }
        if (solution.isPresent()) {
            parts.solution = Optional.of(SetterSources.at(solution.get()));
        }
        if (generator.isPresent()) {
            parts.generator = Optional.of(SetterSources.at(generator.get()));
        }
        if (validator.isPresent()) {
            parts.validators.clear();
            parts.validatorArgumentsByTest.clear();
            parts.validators.add(SetterSources.at(validator.get()));
        }
        return parts.build();
    }
}
