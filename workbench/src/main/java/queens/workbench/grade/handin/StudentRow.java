package queens.workbench.grade.handin;

import java.util.List;
import queens.workbench.grade.platform.Origin;

/**
 * A row of the gradebook before judging.
 *
 * @param suggestions for hand-ins that went to no student, whose they may be
 */
public record StudentRow(
        String student, String name, List<HandIn> handIns, List<Remark> remarks, List<Suggestion> suggestions) {
    public boolean isLate() {
        return handIns.stream()
                .anyMatch(handIn -> handIn.origin().filter(Origin::late).isPresent());
    }
}
