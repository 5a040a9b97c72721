package queens.workbench.export.statement;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import queens.problem.Packaging;
import queens.suite.Content;
import queens.support.Message;
import queens.workbench.BuiltIn;

/** The statement of a built-in problem, in Chinese and English. */
public final class BuiltInStatement implements PackageStatement {
    private final StatementMarkup english;
    private final StatementMarkup chinese;

    public BuiltInStatement(Packaging packaging) {
        english = new StatementMarkup(packaging.english());
        chinese = new StatementMarkup(packaging.chinese());
    }

    @Override
    public String title() {
        return chinese.title() + " / " + english.title();
    }

    @Override
    public String englishTitle() {
        return english.title();
    }

    @Override
    public Map<String, String> markdown(List<Sample> samples, boolean tagged, Consumer<Message> warn) {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("zh", chinese.markdown(samples, tagged));
        texts.put("en", english.markdown(samples, tagged));
        return texts;
    }

    @Override
    public List<String> htmlFields(Consumer<Message> warn) {
        return IntStream.range(0, 3)
                .mapToObj(section -> chinese.sectionHtml(section) + "\n" + english.sectionHtml(section))
                .toList();
    }

    @Override
    public Map<String, Content> page(List<Sample> samples, Consumer<Message> warn) {
        return Map.of(
                "problem.html",
                Content.of("<!DOCTYPE html>\n<meta charset=\"UTF-8\">\n<title>" + title() + "</title>\n"
                        + chinese.html(samples) + "<hr>\n" + english.html(samples)));
    }

    /** One file for both languages: the format has one name, and BAPCtools wants a name for each statement file. */
    @Override
    public Map<String, Content> icpcFiles(Consumer<Message> warn) {
        return Map.of(
                "problem.en.tex",
                Content.of(BuiltIn.text("export/problem.tex")
                        .replace("@title@", english.title())
                        .replace("@english@", english.latex(heading -> "\\section*{" + heading + "}", false))
                        .replace(
                                "@chinese@",
                                chinese.latex(heading -> "\\bigskip\\noindent\\textbf{" + heading + "}", true))));
    }
}
