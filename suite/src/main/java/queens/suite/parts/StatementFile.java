package queens.suite.parts;

import queens.suite.Content;

/**
 * A problem's statement as its package has it.
 *
 * @param language a code such as en or zh; empty if the package does not say
 */
public record StatementFile(String language, Format format, Content content) {
    public enum Format {
        MARKDOWN,
        HTML,
        LATEX,
        PDF
    }
}
