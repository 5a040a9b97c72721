package queens.checker.project;

import java.util.List;
import java.util.regex.Pattern;
import queens.checker.Languages;
import queens.suite.FileTree;

/** Tells a student's own work from what their tools wrote. */
public final class OwnFiles {
    /** What tools write, such as {@code CMakeFiles/} and {@code module-info.java}. */
    private static final Pattern GENERATED = Pattern.compile(
            "(^|/)((CMakeFiles|node_modules|__pycache__|site-packages|venv)/|(module|package)-info\\.java$)");

    private static final Pattern BUILD_FOLDER =
            Pattern.compile("(?i)(^|(?<!src)/)(target|build|out|bin|obj|debug|release|x64|cmake-build[^/]*)/");

    private OwnFiles() {}

    /** A student may keep sources in a folder such as {@code bin/}, so that is left out only if there is a source elsewhere. */
    public static List<FileTree.Entry> among(List<FileTree.Entry> files, Languages languages) {
        List<FileTree.Entry> written = without(GENERATED, files);
        List<FileTree.Entry> outside = without(BUILD_FOLDER, written);
        return outside.stream().anyMatch(file -> languages.of(file.name()).isPresent()) ? outside : written;
    }

    private static List<FileTree.Entry> without(Pattern names, List<FileTree.Entry> files) {
        return files.stream().filter(file -> !names.matcher(file.name()).find()).toList();
    }
}
