package queens.workbench.grade.platform;

import java.util.Optional;

/**
 * One file or folder that a platform has named.
 *
 * @param name the student's own name for it; empty for a folder that is the attempt itself
 * @param text the student's words, if the file is a receipt that has them among its own
 */
public record Upload(Origin origin, String name, Optional<String> text) {
    Upload(Origin origin, String name) {
        this(origin, name, Optional.empty());
    }
}
