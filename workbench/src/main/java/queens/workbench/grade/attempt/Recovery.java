package queens.workbench.grade.attempt;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.checker.Languages;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.SavedText;
import queens.workbench.grade.handin.Documents;

/** Finds code in files that are not sources: text, notebooks, online text and Word reports. */
final class Recovery {

    private static final Pattern UNESCAPED_INCLUDE =
            Pattern.compile("#include ?<(?:[\\w/+]{1,30}+\\.h|iostream|cstdio)>");
    private static final Pattern PAGE_TAG = Pattern.compile("(?i)</?(?:html|head|body|pre|code|div|p|br ?/?)>");
    private static final int DOCUMENTS_PER_PROBLEM = 10;
    private static final int PROGRAMS_PER_PROBLEM = 5;

    /** A program, named after the document that it was in. */
    record Found(FileTree.Entry source, String document) {}

    private final Languages languages;
    private final int mostDocuments;
    private final int mostPrograms;

    Recovery(Languages languages, int problems) {
        this.languages = languages;
        this.mostDocuments = DOCUMENTS_PER_PROBLEM * problems;
        this.mostPrograms = PROGRAMS_PER_PROBLEM * problems;
    }

    /** Adds a remark for each document that cannot be opened. */
    List<Found> codeIn(List<FileTree.Entry> files, List<Message> remarks) {
        List<Found> found = new ArrayList<>();
        List<FileTree.Entry> documents = files.stream()
                .filter(file -> Documents.isNamedAsOne(file.name()))
                .toList();
        if (documents.size() > mostDocuments) {
            remarks.add(Message.of(
                    "grade.too-many-documents",
                    mostDocuments,
                    Messages.line(
                            Messages.list(documents.stream()
                                    .skip(mostDocuments)
                                    .map(file -> Names.fileName(file.name()))
                                    .toList()),
                            300)));
        }
        for (FileTree.Entry file : documents.stream().limit(mostDocuments).toList()) {
            try {
                List<CodeFinder.Listing> listings = listings(file, files.size() == 1).stream()
                        .filter(listing ->
                                languages.of("a" + listing.extension()).isPresent())
                        .toList();
                if (listings.size() > mostPrograms) {
                    remarks.add(Message.of(
                            "grade.too-many-listings", mostPrograms, listings.size(), Names.fileName(file.name())));
                }
                for (int i = 0; i < Math.min(listings.size(), mostPrograms); i++) {
                    String code = listings.get(i).code();
                    String name = file.name()
                            + (i == 0 ? "" : "-" + (i + 1))
                            + listings.get(i).extension();
                    found.add(new Found(
                            new FileTree.Entry(
                                    name,
                                    code.getBytes(UTF_8).length,
                                    Content.of(code),
                                    Optional.empty(),
                                    file.modified()),
                            file.name()));
                }
            } catch (IOException e) {
                remarks.add(Message.of("attempt.cannot-open", Names.fileName(file.name()), Messages.describe(e)));
            }
        }
        return found;
    }

    private static List<CodeFinder.Listing> listings(FileTree.Entry file, boolean alone) throws IOException {
        byte[] bytes = file.content().read();
        String extension = Names.extension(file.name());
        if (extension.equals(".ipynb")) {
            String cells = codeCells(SavedText.decode(bytes));
            List<CodeFinder.Listing> others = CodeFinder.withBraces(cells);
            return others.isEmpty() && !cells.isBlank() ? List.of(new CodeFinder.Listing(".py", cells)) : others;
        }
        String text = DocumentText.of(bytes);
        String raw = bytes.length > 0 && bytes[0] == '<' ? SavedText.decodeLines(bytes) : "";
        if (UNESCAPED_INCLUDE.matcher(raw).find()) {
            // Code that was pasted into a page's source would lose all between its < and >.
            text = PAGE_TAG.matcher(raw).replaceAll("\n");
        }
        // The judge reads a lone script's first line itself, and a file with a NUL is an executable or a picture.
        return (alone && extension.isEmpty() && text.startsWith("#!")) || text.indexOf('\0') >= 0
                ? List.of()
                : CodeFinder.in(text);
    }

    /** Lines for the notebook itself, such as {@code %time} and {@code !pip}, are left out. */
    private static String codeCells(String json) throws MessageException {
        StringBuilder code = new StringBuilder();
        try {
            for (JsonElement cell :
                    JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("cells")) {
                JsonElement source = cell.getAsJsonObject().get("source");
                if (cell.getAsJsonObject().get("cell_type").getAsString().equals("code")) {
                    (source.isJsonArray() ? source.getAsJsonArray().asList() : List.of(source))
                            .forEach(line -> code.append(line.getAsString()));
                    code.append('\n');
                }
            }
        } catch (RuntimeException e) {
            throw new RequestException(Message.of("attempt.not-a-notebook"), e);
        }
        return code.toString().replaceAll("(?m)^[%!].*+$", "");
    }
}
