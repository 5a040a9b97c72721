package queens.suite.format;

import java.io.IOException;
import java.util.Optional;
import org.jsoup.nodes.Element;
import queens.suite.FileTree;
import queens.suite.format.icpc.IcpcReader;
import queens.suite.format.judges.PolygonReader;
import queens.support.files.Names;

/**
 * A problem that a tree holds.
 *
 * @param description the file that tells whose layout it has
 * @param item its element, if that file is an FPS file
 */
record Candidate(FileTree.Entry description, Optional<Element> item) {
    /** The describing file's own name, which says the format. */
    String kind() {
        return item.isPresent() ? "fps" : Names.fileName(description.name());
    }

    /** The folder with all of the problem's files. Hydro's config.yaml lies one deeper. */
    String folder() {
        return Names.folder(description.name()).replaceFirst("(^|/)testdata/$", "$1");
    }

    /** What the problem's files begin with. */
    String scope() {
        return item.isPresent() ? description.name() : folder();
    }

    /** Its title, else its folder's name. */
    String title(FileTree tree) {
        String title;
        try {
            title = switch (kind()) {
                case "fps" ->
                    Xml.child(item.orElseThrow(), "title").wholeOwnText().strip();
                case PolygonReader.FILE -> PolygonReader.title(Xml.child(Xml.read(description), "problem"));
                case "problem.json" ->
                    Settings.read(Optional.of(description)).get("title").text();
                default -> IcpcReader.title(new Layout(tree, folder()));
            };
        } catch (IOException damaged) {
            // One damaged problem must not hide the others. Picking it gives the error.
            title = "";
        }
        return title.isEmpty() ? folderName() : title;
    }

    String folderName() {
        return Names.fileName(scope().replaceFirst("/$", ""));
    }
}
