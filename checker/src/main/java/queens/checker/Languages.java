package queens.checker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import queens.checker.project.LanguageDefinition;
import queens.checker.project.LanguageTable;
import queens.suite.RequestException;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.text.SavedText;

/** The built-in languages, with a user's additions and changes. */
public final class Languages {
    private final LanguageTable table;

    private Languages(String usersProperties) throws IOException {
        table = new LanguageTable(Language::new, usersProperties);
    }

    public static Languages builtIn() {
        try {
            return new Languages("");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The built-in languages, with the keys of a properties file laid over them. */
    public static Languages load(Path file) throws IOException {
        try {
            return new Languages(SavedText.decodeLines(Files.readAllBytes(file)));
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", file, Messages.describe(e)), e);
        }
    }

    public List<Language> all() {
        return table.all().stream().map(LanguageDefinition::api).toList();
    }

    /** The language of a source file, by its extension in any case. Notepad's extra {@code .txt} is ignored. */
    public Optional<Language> of(String fileName) {
        return table.of(fileName).map(LanguageDefinition::api);
    }

    LanguageTable table() {
        return table;
    }
}
