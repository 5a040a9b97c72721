package queens.workbench.grade.overrides;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.grade.roster.Roster;

/** Finds the student of a decision: by id, else by name, else by an id whose leading zeros a spreadsheet dropped. */
public final class StudentLookup {
    private static final Pattern LEADING_ZEROS = Pattern.compile("^0++");

    private final Map<String, List<Integer>> byId = new HashMap<>();
    private final Map<String, List<Integer>> byName = new HashMap<>();
    private final Map<String, List<Integer>> byBareId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public StudentLookup(List<Roster.Student> students) {
        for (int i = 0; i < students.size(); i++) {
            Roster.Student student = students.get(i);
            add(byId, student.id(), i);
            add(byName, student.name(), i);
            if (!student.toString().equals(student.name())) {
                add(byName, student.toString(), i);
            }
            add(byBareId, bare(student.id()), i);
        }
    }

    /** The student's position. */
    public int find(Decision decision) throws RequestException {
        String student = decision.student();
        List<Integer> found = Stream.of(
                        byId.getOrDefault(student, List.of()),
                        byName.getOrDefault(student, List.of()),
                        byBareId.getOrDefault(bare(student).replaceFirst("\\.0$", ""), List.of()))
                .filter(positions -> !positions.isEmpty())
                .findFirst()
                .orElseThrow(() -> decision.refusal(Message.of("overrides.unknown-student", student)));
        if (found.size() > 1) {
            throw decision.refusal(Message.of("overrides.several-students", student));
        }
        return found.get(0);
    }

    private static void add(Map<String, List<Integer>> index, String key, int position) {
        index.computeIfAbsent(key, any -> new ArrayList<>(1)).add(position);
    }

    private static String bare(String id) {
        return LEADING_ZEROS
                .matcher(Normalizer.normalize(id, Normalizer.Form.NFKC))
                .replaceFirst("");
    }
}
