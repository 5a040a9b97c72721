package queens.workbench.grade.platform;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a platform says of one attempt.
 *
 * @param folder a name for the attempt, which all its files share
 * @param owner what the platform calls the student
 * @param fuller that with any other words that may identify the student
 * @param accounts the ids that a roster may list the student under, the likeliest first; see {@link Accounts}
 * @param stamp when it was handed in, as text that sorts by time; empty if the platform does not say
 */
public record Origin(String folder, String owner, String fuller, List<String> accounts, String stamp, boolean late) {
    /** The assignment's title, which only Blackboard puts in a file's name. */
    public Optional<String> title() {
        Matcher name = Pattern.compile("(?s)(.+)_" + Pattern.quote(owner) + "_[^_]++_[\\d-]++")
                .matcher(folder);
        return !stamp.isEmpty() && name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }
}
