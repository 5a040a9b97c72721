package queens.workbench.grade.platform;

import java.util.List;

/**
 * What a platform says of one attempt.
 *
 * @param folder a name for the attempt, which all its files share
 * @param owner what the platform calls the student
 * @param fuller that with any other words that may identify the student
 * @param accounts the ids that a roster may list the student under, the likeliest first; see {@link Accounts}
 * @param stamp when it was handed in, as text that sorts by time; empty if the platform does not say
 */
public record Origin(String folder, String owner, String fuller, List<String> accounts, String stamp, boolean late) {}
