package queens.checker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A way to build a program for something other than a verdict. Its flags come after the language's usual ones. */
public enum BuildVariant {
    /** With the compiler's run-time checks. */
    CHECKED("check_"),
    /** As quickly as can be, and under the first standard alone. */
    QUICK("quick_");

    private final String prefix;

    BuildVariant(String prefix) {
        this.prefix = prefix;
    }

    /** A language that has no flags for it stays as it is, and so shares its cached builds. */
    Map<String, String> applyTo(Map<String, String> values) {
        Map<String, String> changed = new HashMap<>(values);
        for (String key : List.of("flags", "environment")) {
            if (!values.getOrDefault(prefix + key, "").isEmpty()) {
                changed.merge(key, "{" + prefix + key + "}", (usual, more) -> usual + " " + more);
            }
        }
        if (this == QUICK && !changed.equals(values)) {
            changed.computeIfPresent("standards", (key, all) -> all.split("\\s", -1)[0]);
        }
        return changed;
    }
}
