package queens.suite.parts;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.files.Names;

/**
 * The setter's code that is built with each submission of one language. It shares the program's process, so it can hold no secret.
 *
 * @param extensions those of the language's sources, such as {@code .cpp}; none for every language that has no grader of its own
 * @param files they replace a submission's files of the same names. If one has a {@code main}, the program starts there
 * @param before text that is put before the submission's source, and {@code after} after it
 */
public record GraderCode(Set<String> extensions, List<FileTree.Entry> files, String before, String after) {
    /** One for each language among these sources. The headers go with all of them. */
    public static List<GraderCode> of(List<FileTree.Entry> files) {
        List<FileTree.Entry> headers = files.stream()
                .filter(file -> SetterSources.isHeader(file.name()))
                .toList();
        Map<String, List<FileTree.Entry>> byExtension = files.stream()
                .filter(file -> !headers.contains(file))
                .collect(
                        Collectors.groupingBy(file -> Names.extension(file.name()), TreeMap::new, Collectors.toList()));
        if (byExtension.isEmpty() && !headers.isEmpty()) {
            return List.of(new GraderCode(Set.of(".c", ".cpp"), headers, "", ""));
        }
        return byExtension.entrySet().stream()
                .map(own -> new GraderCode(Set.of(own.getKey()), Lists.concat(own.getValue(), headers), "", ""))
                .toList();
    }
}
