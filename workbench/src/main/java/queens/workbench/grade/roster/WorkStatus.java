package queens.workbench.grade.roster;

import java.time.LocalDateTime;
import java.util.Optional;

/**
 * What a student's row of the roster says of their work.
 *
 * @param group empty if the student is in none
 * @param draft whether the platform says that nothing was submitted
 * @param handedIn when the latest attempt came, in local time
 */
public record WorkStatus(String group, boolean draft, boolean late, Optional<LocalDateTime> handedIn) {
    public static final WorkStatus UNKNOWN = new WorkStatus("", false, false, Optional.empty());
}
