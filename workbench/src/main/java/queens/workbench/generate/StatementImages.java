package queens.workbench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;

/** Finds the image files that a Markdown statement shows. */
final class StatementImages {
    private StatementImages() {}

    /** The paths of those that are not on the web, whether Markdown or an HTML tag names them. */
    static List<String> localIn(String markdown) {
        String html =
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown));
        return Jsoup.parse(html).select("img").eachAttr("src").stream()
                .filter(source -> !source.isEmpty() && !source.matches("(?is)(https?:|data:|//).*"))
                // In a path, + is itself, and so is a % that begins no escape.
                .map(source -> URLDecoder.decode(
                                source.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8)
                        .replace('\\', '/'))
                .distinct()
                .toList();
    }
}
