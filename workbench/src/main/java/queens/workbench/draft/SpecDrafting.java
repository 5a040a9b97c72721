package queens.workbench.draft;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import queens.spec.bounds.Extent;
import queens.spec.draft.Draft;
import queens.spec.draft.Drafter;
import queens.spec.draft.NamedInput;
import queens.suite.FileTree;
import queens.suite.SuiteLock;
import queens.suite.TestCase;
import queens.suite.TestFile;
import queens.suite.TestFiles;
import queens.suite.TestSet;
import queens.support.Message;
import queens.support.files.Names;

/** Drafts a spec from tests. It runs no program and writes no file. */
public final class SpecDrafting {

    private SpecDrafting() {}

    /**
     * {@code tests} is a folder, a package, pasted samples or one input. Answers need not be there.
     *
     * @param pick the number or title of one problem, for a package that has several
     * @param notes is told of files that were passed over
     */
    public static Draft draft(Path tests, Optional<String> pick, Consumer<Message> notes) throws IOException {
        String extension = Names.extension(tests.toString());
        Optional<TestFile> file = TestFile.at(tests);
        if (file.isPresent()) {
            if (Files.size(tests) > Extent.MAX_BYTES) {
                throw Drafter.tooLarge(tests.toString());
            }
            file.get().notes().forEach(notes);
            List<TestCase> inputs = file.get().tests();
            return Drafter.draft(inputs.stream()
                    .map(test ->
                            new NamedInput(inputs.size() == 1 ? tests.toString() : test.name(), test.input()::read))
                    .toList());
        }
        if (!extension.equals(".xml") && pick.isEmpty()) {
            try (FileTree tree = FileTree.open(tests, FileTree.Links.FOLLOW)) {
                if (Files.isDirectory(tests)) {
                    SuiteLock.requireFinished(tests, tree);
                }
                // A set of tests must have every answer, which a draft does not need.
                TestFiles files = TestFiles.in(tree);
                if (files.pairs().stream().anyMatch(pair -> pair.answer().isEmpty())) {
                    files.notes().forEach(notes);
                    return Drafter.draft(files.pairs().stream()
                            .map(pair -> new NamedInput(
                                    pair.input().name(), pair.input().content()::read))
                            .toList());
                }
            }
        }
        try (TestSet set = TestSet.open(tests, pick)) {
            set.notes().forEach(notes);
            return Drafter.draft(set.tests().stream()
                    .map(test -> new NamedInput(test.name(), test.input()::read))
                    .toList());
        }
    }
}
