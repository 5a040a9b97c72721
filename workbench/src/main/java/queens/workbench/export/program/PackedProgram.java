package queens.workbench.export.program;

import java.util.Map;
import java.util.TreeMap;
import queens.suite.Content;

/**
 * A checker or validator as one judge takes it.
 *
 * @param settings the keys that it adds to the judge's description of the problem
 * @param files by their names in the folder where the judge looks for them
 */
public record PackedProgram(Map<String, Object> settings, Map<String, Content> files) {
    static final PackedProgram NONE = new PackedProgram(Map.of(), Map.of());

    /** Both maps are sorted, so that the package's bytes do not vary. */
    public PackedProgram {
        settings = new TreeMap<>(settings);
        files = new TreeMap<>(files);
    }
}
