package queens.workbench.export.statement;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import queens.suite.Content;
import queens.support.Message;

/** A problem's statement in each form that a judge may want. A form that loses something says so to {@code warn}. */
public interface PackageStatement {
    /** For a judge that has one title for all languages. */
    String title();

    /** For the ICPC format, whose name is the English one. */
    String englishTitle();

    /** Markdown without the title, by language. {@code tagged} marks the samples as Hydro does. */
    Map<String, String> markdown(List<Sample> samples, boolean tagged, Consumer<Message> warn) throws IOException;

    /** The description, the input and the output as HTML, none of them empty. */
    List<String> htmlFields(Consumer<Message> warn) throws IOException;

    /** DOMjudge's one file, by its name. */
    Map<String, Content> page(List<Sample> samples, Consumer<Message> warn) throws IOException;

    /** What goes in the ICPC format's {@code problem_statement/}. */
    Map<String, Content> icpcFiles(Consumer<Message> warn) throws IOException;

    /** A PDF, if it is the only form that a web page could show. */
    default Optional<Content> pdfInstead() {
        return Optional.empty();
    }
}
