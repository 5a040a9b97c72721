package queens.cli.option;

import java.util.Iterator;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queens.problem.ProblemDefinition;
import queens.problem.catalogue.Problems;
import queens.workbench.ProblemRequest;

/** The option that most commands share. */
public final class ProblemOption implements Consumer<ProblemRequest.Builder> {
    @Option(names = "--problem", paramLabel = "NAME", completionCandidates = Ids.class, descriptionKey = "help.problem")
    private @Nullable ProblemDefinition problem;

    /** For the shell's completion. */
    static final class Ids implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Problems.BUILT_IN.stream()
                    .flatMap(problem -> problem.id().stream())
                    .iterator();
        }
    }

    public Optional<ProblemDefinition> asked() {
        return Optional.ofNullable(problem);
    }

    public ProblemDefinition orDefault() {
        return asked().orElse(Problems.DEFAULT);
    }

    @Override
    public void accept(ProblemRequest.Builder request) {
        request.asked = asked();
    }
}
