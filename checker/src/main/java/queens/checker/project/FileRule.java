package queens.checker.project;

import java.util.List;
import java.util.regex.Pattern;
import queens.checker.Languages;
import queens.suite.FileTree;

/** The files of a submission that are not the student's own work. The rules apply in this order. */
enum FileRule {
    /** What tools write, such as {@code CMakeFiles/} and {@code module-info.java}. */
    GENERATED_FILES {
        @Override
        List<FileTree.Entry> keep(List<FileTree.Entry> files, Languages languages) {
            return without(GENERATED, files);
        }
    },

    /** Folders such as {@code bin/}. A student may keep sources there, so this needs a source elsewhere. */
    BUILD_FOLDERS {
        @Override
        List<FileTree.Entry> keep(List<FileTree.Entry> files, Languages languages) {
            List<FileTree.Entry> outside = without(BUILD_FOLDER, files);
            return outside.stream().anyMatch(file -> languages.of(file.name()).isPresent()) ? outside : files;
        }
    };

    private static final Pattern GENERATED = Pattern.compile(
            "(^|/)((CMakeFiles|node_modules|__pycache__|site-packages|venv)/|(module|package)-info\\.java$)");
    private static final Pattern BUILD_FOLDER =
            Pattern.compile("(?i)(^|(?<!src)/)(target|build|out|bin|obj|debug|release|x64|cmake-build[^/]*)/");

    abstract List<FileTree.Entry> keep(List<FileTree.Entry> files, Languages languages);

    static List<FileTree.Entry> applyAll(List<FileTree.Entry> files, Languages languages) {
        List<FileTree.Entry> kept = files;
        for (FileRule rule : values()) {
            kept = rule.keep(kept, languages);
        }
        return kept;
    }

    private static List<FileTree.Entry> without(Pattern names, List<FileTree.Entry> files) {
        return files.stream().filter(file -> !names.matcher(file.name()).find()).toList();
    }
}
