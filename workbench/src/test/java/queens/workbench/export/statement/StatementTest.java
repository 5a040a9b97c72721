package queens.workbench.export.statement;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.Content;
import queens.suite.parts.StatementFile;
import queens.suite.parts.StatementFile.Format;
import queens.support.Message;

class StatementTest {
    private final List<Message> warnings = new ArrayList<>();

    private static SetterStatement statement(Format format, String text) throws IOException {
        return new SetterStatement(
                "A & B", List.of(new StatementFile("", format, Content.of(text))), Map.of(), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
$a_1 * b_2 * \\{c\\} < d$ | $a_1 * b_2 * \\{c\\} &lt; d$ | $a_1 * b_2 * \\{c\\} < d$
$$x_i *y* z$$ | $$x_i *y* z$$ | $$x_i *y* z$$
$5 or *$6* | $5 or <em>$6</em> | \\$5 or \\emph{\\$6}
`$a_b$` | <code>$a_b$</code> | \\texttt{\\$a\\_b\\$}
a <b>c</b> | a &lt;b&gt;c&lt;/b&gt; | a \\textless{}b\\textgreater{}c\\textless{}/b\\textgreater{}
**50%** & more | <strong>50%</strong> &amp; more | \\textbf{50\\%} \\& more
""")
    void markdownKeepsFormulasAndEscapesTheRest(String markdown, String html, String latex) {
        assertThat(new Markdown(markdown).html()).isEqualTo("<p>" + html + "</p>\n");
        assertThat(Latex.of(new Markdown(markdown))).isEqualTo(latex + "\n\n");
    }

    @Test
    void latexHasTheTitleOnceAndTheSections() throws IOException {
        var files = statement(Format.MARKDOWN, "# A & B\n\nAdd.\n\n## Input\n\n- [x]\n")
                .icpcFiles(warnings::add);
        assertThat(files).containsOnlyKeys("problem.en.tex");
        assertThat(files.get("problem.en.tex").text())
                .startsWith("\\problemname{A \\& B}\n%% plainproblemname: A & B\n\nAdd.")
                .contains("\\section*{Input}", "\\item{} [x]");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFormThatTheJudgeCannotHoldIsNamedAndReplaced() throws IOException {
        var latex = statement(Format.LATEX, "\\problemname{Mine}");
        assertThat(latex.icpcFiles(warnings::add).get("problem.en.tex").text()).isEqualTo("\\problemname{Mine}");
        assertThat(latex.htmlFields(warnings::add).get(0)).contains("yet to be written");
        assertThat(warnings.toString()).contains("as LaTeX", "placeholder");
    }

    @Test
    void domjudgeTakesAPdf() throws IOException {
        assertThat(statement(Format.PDF, "%PDF").page(List.of(), warnings::add)).containsOnlyKeys("problem.pdf");
        assertThat(warnings).isEmpty();
    }

    @Test
    void samplesCannotBreakOutOfTheirBlocks() throws IOException {
        var statement = statement(Format.MARKDOWN, "加法");
        var samples = List.of(new Sample("```", "<b>\n"));
        assertThat(statement.markdown(samples, true, warnings::add).get("zh")).contains("``````input1\n```\n``````\n");
        assertThat(statement.page(samples, warnings::add).get("problem.html").text())
                .contains("<pre>&lt;b&gt;\n</pre>", "<title>A &amp; B</title>");
    }

    @Test
    void tablesAndImagesAreWarnedOf() throws IOException {
        statement(Format.MARKDOWN, "a|b\n--|--\n\n![](board.png)").htmlFields(warnings::add);
        assertThat(warnings.toString()).contains("table", "board.png");
    }
}
