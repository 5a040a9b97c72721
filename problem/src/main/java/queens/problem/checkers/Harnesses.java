package queens.problem.checkers;

import java.io.IOException;
import java.util.Optional;
import queens.checker.Judge;
import queens.checker.run.Harness;
import queens.checker.run.Interactor;
import queens.problem.tools.SetterTools;
import queens.suite.parts.ProblemParts;
import queens.support.Message;
import queens.support.RequestException;

/** Gives a judge what a problem puts round each submission. */
public final class Harnesses {
    private Harnesses() {}

    /** The judge for this problem's submissions. It is the same judge if the problem needs nothing, or if that has it already. */
    public static Judge on(Judge judge, ProblemParts parts) throws IOException {
        if (!parts.needsHarness() || !judge.harness().isNone()) {
            return judge;
        }
        if (parts.interaction().isPresent() && !parts.files().isNone()) {
            throw new RequestException(Message.of("checkers.interactor-or-files"));
        }
        Optional<Interactor> interactor = parts.interaction().isEmpty()
                ? Optional.empty()
                : Optional.of(ProgramInteractor.of(parts, new SetterTools(() -> judge)));
        return judge.with(new Harness(interactor, parts.files(), parts.graders()));
    }
}
