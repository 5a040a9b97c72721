package queens.workbench.export.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.spec.Spec;
import queens.suite.Content;
import queens.suite.parts.StatementFile;
import queens.suite.parts.StatementFile.Format;

class SpecSectionsTest {
    private static final String SPEC =
            "n\ns\n\n1 <= n <= 9\n|s| = n\ns has only <`%\nsubtask 30: n <= 2; n != 1\nsubtask 70\n";

    private static SetterStatement statement(StatementFile... files) throws IOException {
        return new SetterStatement(
                "T", List.of(files), Map.of(), Optional.of(Spec.parse(SPEC.getBytes(UTF_8), "spec")));
    }

    private static String completed(Format format, String text) throws IOException {
        SetterStatement statement = statement(new StatementFile("", format, Content.of(text)));
        return switch (format) {
            case LATEX ->
                statement.icpcFiles(loss -> {}).values().iterator().next().text();
            case HTML -> statement.htmlFields(loss -> {}).get(0);
            default ->
                String.join("", statement.markdown(List.of(), false, loss -> {}).values());
        };
    }

    @Test
    void thePlaceholderGetsBothSections() throws IOException {
        assertThat(statement().markdown(List.of(), false, loss -> {})).containsEntry("en", """
            The statement has yet to be written.

            ## Input

            ```
            n
            s
            ```

            ## Constraints

            - `1 <= n <= 9`
            - `|s| = n`
            - `` s has only <`% ``
            - Subtask 1 (30 points): `n <= 2`; `n != 1`
            - Subtask 2 (70 points): no further constraints
            """);
    }

    @Test
    void eachSectionGoesInItsUsualPlaceAndInTheStatementsOwnMarkup() throws IOException {
        assertThat(completed(
                        Format.MARKDOWN,
                        "**Note:** no signs.\n\nRead the input.\n\n## Output\n\nSum.\n\n## Sample 1\n\nInput:\n\n1\n"))
                .containsSubsequence(
                        "Read the input.", "## Input", "## Output", "Sum.", "## Constraints", "## Sample 1");
        assertThat(completed(Format.MARKDOWN, "求和。\n\n## 输出格式\n\n和。\n"))
                .containsSubsequence("## 输入格式", "## 输出格式", "## 数据范围", "子任务 1（30 分）");
        assertThat(completed(Format.HTML, "<body><p>Add.</p><h3>Output</h3><p>Sum.</p></body>"))
                .containsSubsequence(
                        "<h2>Input</h2>", "<pre><code>n\ns\n", "<h3>Output", "<h2>Constraints", "only &lt;`%");
        assertThat(completed(Format.LATEX, "\\begin{problem}{T}\\input{story}\n\\OutputFile\nSum.\n\\end{problem}"))
                .containsSubsequence(
                        "\\section*{Input}",
                        "\\begin{verbatim}\nn\ns\n",
                        "\\OutputFile",
                        "\\section*{Constraints}",
                        "\\textless{}`\\%",
                        "\\end{problem}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        MARKDOWN | ### Input Format        | ## Constraints ##
        MARKDOWN | **Input:** two lines    | Limits
        MARKDOWN | ## 输入格式               | **【数据规模与约定】**
        HTML     | <div class="section-title">Input</div> | <p><b>Constraints:</b></p>
        HTML     | <h2>输入描述</h2>          | <h2>数据范围</h2>
        LATEX    | \\section*{Input}       | \\subsection{Constraints}
        LATEX    | \\InputFile             | \\begin{Constraints}
        """)
    void aSectionThatIsThereIsNotAdded(Format format, String input, String constraints) throws IOException {
        assertThat(completed(format, "Add.\n\n" + input + "\n"))
                .doesNotContain("n\ns\n")
                .contains("|s| = n");
        assertThat(completed(format, "Add.\n\n" + constraints + "\n"))
                .contains("n\ns\n")
                .doesNotContain("|s| = n");
    }

    @Test
    void aStatementInAnotherLanguageIsLeftAlone() throws IOException {
        assertThat(statement(new StatementFile("sv", Format.MARKDOWN, Content.of("## Indata\n")))
                        .markdown(List.of(), false, loss -> {}))
                .containsEntry("sv", "## Indata\n");
    }
}
