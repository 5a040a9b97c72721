package queens.workbench.grade.handin;

import java.util.Set;
import queens.support.files.Names;

/** The files that are no sources, but may have a program in their text. */
public final class Documents {
    private static final Set<String> EXTENSIONS =
            Set.of("", ".txt", ".md", ".html", ".htm", ".doc", ".docx", ".wps", ".ipynb");

    private Documents() {}

    public static boolean isNamedAsOne(String name) {
        return EXTENSIONS.contains(Names.extension(name));
    }
}
