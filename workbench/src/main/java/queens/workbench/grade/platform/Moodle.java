package queens.workbench.grade.platform;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code Amy Li_501_assignsubmission_file_}, as a folder or in front of a file's name. 501 is in the grading worksheet.
 * A group's work has the group's name and number instead, and the default group's has no number.
 */
final class Moodle implements Platform {
    private static final Pattern NAME =
            Pattern.compile("(?s)\\A(.+?)(?:_(\\d++))?_assignsubmission_(?:file|onlinetext)_?/?");

    @Override
    public Map<String, Upload> read(Map<String, Supplier<String>> entries) {
        Map<String, Upload> uploads = new HashMap<>();
        for (String name : entries.keySet()) {
            Matcher parts = NAME.matcher(name);
            if (parts.lookingAt()) {
                String owner = parts.group(1);
                String number = Objects.requireNonNullElse(parts.group(2), "");
                Origin origin = new Origin(
                        owner + (number.isEmpty() ? "" : "_" + number) + "_assignsubmission_file_",
                        owner,
                        owner,
                        List.of(Accounts.moodle(number.isEmpty() ? owner : number)),
                        "",
                        false);
                uploads.put(name, new Upload(origin, name.substring(parts.end())));
            }
        }
        return uploads;
    }
}
