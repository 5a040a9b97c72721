package queens.workbench.grade.platform;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reads the names that one course platform gives. Chaoxing needs no reader: it names each zip by id and name. */
public interface Platform {
    /**
     * The uploads among one folder's entries, by name.
     *
     * @param entries a folder's name ends in a slash; the text is empty unless the entry is a small file
     */
    Map<String, Upload> read(Map<String, Supplier<String>> entries);

    /** What all the platforms make of a folder's entries. */
    static Map<String, Upload> uploadsAmong(Map<String, Supplier<String>> entries, Predicate<String> isStudentsId) {
        Map<String, Upload> uploads = new HashMap<>();
        for (Platform platform : List.of(new Moodle(), new Blackboard(), new Canvas(isStudentsId))) {
            platform.read(entries).forEach(uploads::putIfAbsent);
        }
        return uploads;
    }
}
