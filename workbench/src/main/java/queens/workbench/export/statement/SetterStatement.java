package queens.workbench.export.statement;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.spec.Spec;
import queens.suite.Content;
import queens.suite.parts.StatementFile;
import queens.suite.parts.StatementFile.Format;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** A setter's statement. For each language it takes the file that suits the judge best, and converts only Markdown. */
public final class SetterStatement implements PackageStatement {
    private static final String PLACEHOLDER = "The statement has yet to be written.";
    private static final Pattern HTML_BODY_START = Pattern.compile("(?i)<body(?:\\s[^<>]*+)?>");

    private final String title;
    private final Map<String, List<StatementFile>> byLanguage = new TreeMap<>();
    private final Map<String, Content> attachments;
    private final StatementFile placeholder;

    /** {@code attachments} are the files that a LaTeX statement draws on, by their names beside it. */
    public SetterStatement(
            String title, List<StatementFile> files, Map<String, Content> attachments, Optional<Spec> spec)
            throws IOException {
        this.title = title;
        this.attachments = attachments;
        for (StatementFile file : files) {
            byLanguage
                    .computeIfAbsent(languageOf(file), any -> new ArrayList<>())
                    .add(completed(file, spec));
        }
        placeholder = completed(new StatementFile("en", Format.MARKDOWN, Content.of(PLACEHOLDER)), spec);
    }

    /** Headings in other languages are not known, so such a statement is left alone. */
    private static StatementFile completed(StatementFile file, Optional<Spec> spec) throws IOException {
        String language = languageOf(file);
        return spec.isPresent() && language.matches("(en|zh)([-_].*)?")
                ? SpecSections.addedTo(file, language.startsWith("zh"), spec.get())
                : file;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String englishTitle() {
        return title;
    }

    @Override
    public Map<String, String> markdown(List<Sample> samples, boolean tagged, Consumer<Message> warn)
            throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Map.Entry<String, StatementFile> file :
                choose(warn, Format.MARKDOWN, Format.HTML).entrySet()) {
            String text =
                    file.getValue().format() == Format.HTML ? html(file.getValue(), warn) : markdownOf(file.getValue());
            List<String> blocks = new ArrayList<>(List.of(text.strip()));
            blocks.addAll(Sample.markdown(unshown(samples, text), sampleHeading(file.getKey()), tagged));
            texts.put(file.getKey(), String.join("\n\n", blocks) + "\n");
        }
        return texts;
    }

    @Override
    public List<String> htmlFields(Consumer<Message> warn) throws IOException {
        Map<String, StatementFile> files = choose(warn, Format.HTML, Format.MARKDOWN);
        List<String> pages = new ArrayList<>();
        for (StatementFile file : files.values()) {
            pages.add(html(file, warn));
        }
        // A setter's statement has no fixed sections, and QDUOJ refuses an empty field.
        String above = files.containsKey("zh") ? "<p>见题目描述。</p>" : "<p>See the description.</p>";
        return List.of(String.join("<hr>\n", pages), above, above);
    }

    @Override
    public Map<String, Content> page(List<Sample> samples, Consumer<Message> warn) throws IOException {
        if (pdfInstead().isPresent()) {
            Map<String, StatementFile> pdfs = choose(warn, Format.PDF);
            String language = pdfs.keySet().iterator().next();
            pdfs.keySet().stream().skip(1).forEach(other -> warn.accept(Message.of("export.one-statement", other)));
            return Map.of("problem.pdf", requireNonNull(pdfs.get(language)).content());
        }
        List<String> pages = new ArrayList<>();
        for (Map.Entry<String, StatementFile> file :
                choose(warn, Format.HTML, Format.MARKDOWN).entrySet()) {
            pages.add(html(file.getValue(), warn)
                    + Sample.html(unshown(samples, file.getValue().content().text()), sampleHeading(file.getKey())));
        }
        String name = Markdown.escapeHtml(title);
        return Map.of(
                "problem.html",
                Content.of("<!DOCTYPE html>\n<meta charset=\"UTF-8\">\n<title>" + name + "</title>\n<h1>" + name
                        + "</h1>\n" + String.join("<hr>\n", pages)));
    }

    @Override
    public Map<String, Content> icpcFiles(Consumer<Message> warn) throws IOException {
        Map<String, Content> files = new TreeMap<>(attachments);
        for (Map.Entry<String, StatementFile> chosen :
                choose(warn, Format.LATEX, Format.MARKDOWN, Format.PDF).entrySet()) {
            StatementFile file = chosen.getValue();
            String name = "problem." + chosen.getKey();
            if (file.format() == Format.PDF) {
                files.put(name + ".pdf", file.content());
            } else if (file.format() == Format.MARKDOWN) {
                // Each language has a title of its own here, which a lone top heading gives.
                String text = markdownOf(file);
                boolean titled = text.startsWith("# ") && !text.contains("\n# ");
                int body = titled ? text.indexOf('\n') : 0;
                files.put(
                        name + ".tex",
                        Content.of(Latex.statement(
                                titled ? text.substring(2, body).strip() : title,
                                Latex.of(converted(text.substring(body), warn)))));
            } else {
                files.put(
                        name + ".tex",
                        Content.of(Latex.adopted(title, file.content().text(), warn)));
            }
        }
        return files;
    }

    @Override
    public Optional<Content> pdfInstead() {
        List<StatementFile> all =
                byLanguage.values().stream().flatMap(List::stream).toList();
        return first(all, Format.HTML, Format.MARKDOWN).isPresent()
                ? Optional.empty()
                : first(all, Format.PDF).map(StatementFile::content);
    }

    /** For each language, the file in the earliest of these formats. If no language has one, a placeholder. */
    private Map<String, StatementFile> choose(Consumer<Message> warn, Format... usable) {
        Map<String, StatementFile> chosen = new TreeMap<>();
        byLanguage.forEach((language, files) -> first(files, usable)
                .ifPresentOrElse(
                        file -> chosen.put(language, file),
                        () -> warn.accept(Message.of(
                                "export.statement-format",
                                language,
                                Messages.list(files.stream()
                                        .map(SetterStatement::formatName)
                                        .distinct()
                                        .toList())))));
        if (chosen.isEmpty()) {
            warn.accept(Message.of("export.placeholder"));
            chosen.put("en", placeholder);
        }
        return chosen;
    }

    private static Optional<StatementFile> first(List<StatementFile> files, Format... formats) {
        return Stream.of(formats)
                .flatMap(format -> files.stream().filter(file -> file.format() == format))
                .findFirst();
    }

    private static String formatName(StatementFile file) {
        return file.format() == Format.LATEX ? "LaTeX" : file.format().name();
    }

    private String html(StatementFile file, Consumer<Message> warn) throws IOException {
        if (file.format() == Format.MARKDOWN) {
            return converted(markdownOf(file), warn).html();
        }
        String page = file.content().text();
        Matcher start = HTML_BODY_START.matcher(page);
        String body = start.find() ? page.substring(start.end()) : page;
        return body.replaceAll("(?i)</(body|html)>", "").strip() + "\n";
    }

    private static Markdown converted(String text, Consumer<Message> warn) {
        Markdown markdown = new Markdown(text);
        if (markdown.hasTable()) {
            warn.accept(Message.of("export.statement-table"));
        }
        markdown.images().forEach(image -> warn.accept(Message.of("export.statement-image", Excerpt.line(image, 80))));
        return markdown;
    }

    /** Every judge shows the title itself, so a first heading that repeats it is dropped. */
    private String markdownOf(StatementFile file) throws IOException {
        String text = file.content().text().strip() + "\n";
        String heading = "# " + title + "\n";
        return text.startsWith(heading) ? text.substring(heading.length()) : text;
    }

    /** A statement from Hydro or Polygon shows its samples already. */
    private static List<Sample> unshown(List<Sample> samples, String text) {
        return text.contains("```input1") || text.contains("class=\"sample-test") ? List.of() : samples;
    }

    private static String sampleHeading(String language) {
        return language.startsWith("zh") ? "样例" : "Sample";
    }

    /** The code goes into file names, so anything but a plain one is replaced by a guess. */
    private static String languageOf(StatementFile file) throws IOException {
        if (file.language().matches("[a-z]{2,3}([-_][A-Za-z]{2,4})?")) {
            return file.language();
        }
        return file.format() != Format.PDF && Latex.hasChinese(file.content().text()) ? "zh" : "en";
    }
}
