package queens.workbench.grade.handin;

import java.util.List;
import java.util.stream.Collectors;
import queens.checker.Submission;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.files.Names;

/** A row of the gradebook before judging. */
public record StudentRow(String student, String name, List<HandIn> handIns, List<Message> remarks) {
    /** All of a student's hand-ins count as one, in which the usual rules pick the program. */
    public Submission submission() {
        List<String> folders = handIns.stream()
                .map(handIn -> Names.folder(handIn.path()))
                .distinct()
                .toList();
        String wrapper = folders.size() == 1 ? folders.get(0) : "";
        return new Submission(
                handIns.stream().map(HandIn::path).collect(Collectors.joining(" + ")),
                handIns.stream()
                        .flatMap(handIn -> handIn.files().stream())
                        .map(file -> new FileTree.Entry(
                                file.name().substring(wrapper.length()), file.size(), file.content(), file.path()))
                        .toList(),
                false);
    }
}
