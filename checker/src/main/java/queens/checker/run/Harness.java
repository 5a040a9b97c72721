package queens.checker.run;

import java.util.List;
import java.util.Optional;
import queens.suite.parts.GraderCode;
import queens.suite.parts.NamedFiles;

/** What a problem puts round each submission. */
public record Harness(Optional<Interactor> interactor, NamedFiles files, List<GraderCode> graders) {
    public static final Harness NONE = new Harness(Optional.empty(), NamedFiles.NONE, List.of());

    public boolean isNone() {
        return interactor.isEmpty() && files.isNone() && graders.isEmpty();
    }
}
