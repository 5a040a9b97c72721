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

    /** Whether it is a photo or a PDF file, whose text is not read. */
    public static boolean isPicture(String name) {
        return Names.extension(name).matches("\\.(?:pdf|jpe?g|png|bmp|gif|webp|heic)");
    }
}
