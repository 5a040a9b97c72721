package queens.cli.option;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.suite.parts.Compare;
import queens.workbench.ProblemRequest;

/** The options that give a setter's own problem its parts. Each command mixes in those that it can use. */
public final class PartOptions {
    private PartOptions() {}

    public static ProblemRequest request(List<Consumer<ProblemRequest.Builder>> options) {
        ProblemRequest.Builder request = new ProblemRequest.Builder();
        options.forEach(option -> option.accept(request));
        return request.build();
    }

    public static final class PickOption implements Consumer<ProblemRequest.Builder> {
        @Option(names = "--pick", paramLabel = "NUMBER|TITLE", descriptionKey = "help.pick")
        private @Nullable String pick;

        @Override
        public void accept(ProblemRequest.Builder request) {
            request.pick = Optional.ofNullable(pick);
        }
    }

    public static final class CheckerOption implements Consumer<ProblemRequest.Builder> {
        @Option(names = "--checker", paramLabel = "FILE", descriptionKey = "help.checker")
        private @Nullable Path checker;

        @Option(names = "--tolerance", paramLabel = "E", descriptionKey = "help.tolerance")
        private @Nullable BigDecimal tolerance;

        @Option(names = "--compare", paramLabel = "HOW", descriptionKey = "help.compare")
        private @Nullable Compare compare;

        @Option(names = "--interactor", paramLabel = "FILE", descriptionKey = "help.interactor")
        private @Nullable Path interactor;

        @Option(names = "--input-file", paramLabel = "NAME", descriptionKey = "help.input-file")
        private @Nullable String inputFile;

        @Option(names = "--output-file", paramLabel = "NAME", descriptionKey = "help.output-file")
        private @Nullable String outputFile;

        @Option(names = "--grader", paramLabel = "FILE", arity = "1..*", descriptionKey = "help.grader")
        private List<Path> graders = new ArrayList<>();

        @Override
        public void accept(ProblemRequest.Builder request) {
            request.checker = Optional.ofNullable(checker);
            request.compare = Optional.ofNullable(compare);
            request.interactor = Optional.ofNullable(interactor);
            request.inputFile = Optional.ofNullable(inputFile);
            request.outputFile = Optional.ofNullable(outputFile);
            request.graders = graders;
            request.tolerance = Optional.ofNullable(tolerance).map(BigDecimal::toPlainString);
        }
    }

    public static final class SolutionOption implements Consumer<ProblemRequest.Builder> {
        @Option(names = "--solution", paramLabel = "FILE", descriptionKey = "help.solution")
        private @Nullable Path solution;

        @Override
        public void accept(ProblemRequest.Builder request) {
            request.solution = Optional.ofNullable(solution);
        }
    }

    public static final class GeneratorOption implements Consumer<ProblemRequest.Builder> {
        @Option(names = "--generator", paramLabel = "'FILE ARGS'", descriptionKey = "help.generator")
        private List<String> generators = new ArrayList<>();

        @Override
        public void accept(ProblemRequest.Builder request) {
            request.generators = generators;
        }
    }

    public static final class ValidatorOption implements Consumer<ProblemRequest.Builder> {
        @Option(names = "--validator", paramLabel = "FILE", descriptionKey = "help.validator")
        private @Nullable Path validator;

        @Option(names = "--spec", paramLabel = "FILE", descriptionKey = "help.spec-file")
        private @Nullable Path spec;

        @Override
        public void accept(ProblemRequest.Builder request) {
            request.validator = Optional.ofNullable(validator);
            request.spec = Optional.ofNullable(spec);
        }
    }
}
