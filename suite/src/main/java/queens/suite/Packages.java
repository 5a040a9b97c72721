package queens.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import queens.suite.parts.ProblemParts;
import queens.suite.parts.StatementFile;
import queens.support.Message;
import queens.support.files.Names;

/** What the other modules need of a {@link TestSet} beyond the API. */
public final class Packages {
    private Packages() {}

    /** Opens tests. {@code pick} is the number or title of one problem, for a file that holds several. */
    public static TestSet open(Path path, Optional<String> pick) throws IOException {
        return TestSet.open(path, pick);
    }

    public static ProblemParts partsOf(TestSet set) {
        return set.layout().parts();
    }

    /** Why queens cannot judge this package at all, such as an interactor. */
    public static Optional<Message> refusal(TestSet set) {
        return set.layout().refusal();
    }

    /** Gives a test that has a {@link TestRecipe} the files that were made for it. */
    public static void supply(TestSet set, TestCase made) {
        set.layout().replace(made);
    }

    /** Present for a suite in our own layout, and for a package that was exported from a built-in problem. */
    public static Optional<SuiteSettings> settingsOf(TestSet set) {
        return set.settings;
    }

    /** The files in the folder of a LaTeX statement that it names, such as its pictures, by their names in that folder. */
    public static List<FileTree.Entry> statementAttachments(TestSet set) throws IOException {
        List<FileTree.Entry> attachments = new ArrayList<>();
        Collection<FileTree.Entry> files = set.layout().tree().files().values();
        for (StatementFile statement : partsOf(set).statements) {
            Optional<FileTree.Entry> source = files.stream()
                    .filter(file -> file.content().equals(set.layout().origins().originalOf(statement.content())))
                    .findFirst();
            if (statement.format() == StatementFile.Format.LATEX && source.isPresent()) {
                String folder = Names.folder(source.get().name());
                String text = statement.content().text();
                for (FileTree.Entry file : files) {
                    String name = file.name().startsWith(folder) ? file.name().substring(folder.length()) : "";
                    if (!name.isEmpty()
                            && !name.startsWith("problem.")
                            && (text.contains(name + "}") || text.contains("{" + Names.withoutExtension(name) + "}"))) {
                        attachments.add(new FileTree.Entry(name, file.size(), file.content(), file.path()));
                    }
                }
            }
        }
        return attachments;
    }
}
