package queens.workbench.grade.handin;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import queens.workbench.grade.platform.Origin;
import queens.workbench.grade.roster.StampText;
import queens.workbench.grade.roster.WorkStatus;

/**
 * A row of the gradebook before judging.
 *
 * @param handIns a group's hand-in is the same object in each member's row
 * @param status what the roster says of the work
 * @param suggestions for hand-ins that went to no student, whose they may be
 */
public record StudentRow(
        String student,
        String name,
        List<HandIn> handIns,
        List<Remark> remarks,
        List<Suggestion> suggestions,
        List<Doubt> doubts,
        WorkStatus status) {
    /** Whether the platform marks the work late, in its download or in the roster. */
    public boolean isLate() {
        return handIns.stream()
                .anyMatch(handIn ->
                        status.late() || handIn.origin().filter(Origin::late).isPresent());
    }

    /** When the platform says that this attempt came: in its name, or else in the roster. */
    public Optional<LocalDateTime> handedIn(HandIn handIn) {
        return handIn.stamp().isEmpty() ? status.handedIn() : StampText.read(handIn.stamp(), ZoneId.systemDefault());
    }
}
