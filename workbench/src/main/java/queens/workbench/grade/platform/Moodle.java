package queens.workbench.grade.platform;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code Amy Li_501_assignsubmission_file_}, as a folder or in front of a file's name. 501 is in the grading worksheet. */
final class Moodle implements Platform {
    private static final Pattern NAME =
            Pattern.compile("(?s)\\A(.+?)_(\\d++)_assignsubmission_(?:file|onlinetext)_?/?");

    @Override
    public Map<String, Upload> read(Map<String, Supplier<String>> entries) {
        Map<String, Upload> uploads = new HashMap<>();
        for (String name : entries.keySet()) {
            Matcher parts = NAME.matcher(name);
            if (parts.lookingAt()) {
                String owner = parts.group(1);
                Origin origin = new Origin(
                        owner + "_" + parts.group(2) + "_assignsubmission_file_",
                        owner,
                        owner,
                        List.of(Accounts.moodle(parts.group(2))),
                        "",
                        false);
                uploads.put(name, new Upload(origin, name.substring(parts.end())));
            }
        }
        return uploads;
    }
}
