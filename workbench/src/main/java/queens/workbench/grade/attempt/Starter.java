package queens.workbench.grade.attempt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.project.Source;
import queens.suite.FileTree;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.source.Token;
import queens.workbench.source.Tokenizer;

/** The code that was handed out. A file is unchanged if it differs only in comments and layout. */
public final class Starter {

    private final List<Source> sources;
    private final Languages languages;
    private final Set<List<String>> tokens;

    private Starter(List<Source> sources, Languages languages) {
        this.sources = List.copyOf(sources);
        this.languages = languages;
        this.tokens = sources.stream()
                .map(source -> tokensOf(source.text(), source.language()))
                .collect(Collectors.toSet());
    }

    /** Each path is a source, a folder or an archive. */
    public static Starter read(List<Path> paths, Languages languages) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Path path : paths) {
            int before = sources.size();
            if (!Files.isDirectory(path)
                    && languages.ofSourceOrHeader(path.toString()).isPresent()) {
                add(List.of(SetterSources.entry(path)), languages, sources);
            } else {
                try (FileTree tree = FileTree.open(path, FileTree.Links.FOLLOW)) {
                    add(tree.files().values(), languages, sources);
                }
            }
            if (sources.size() == before) {
                throw new RequestException(Message.of("attempt.empty-starter", path));
            }
        }
        return new Starter(sources, languages);
    }

    /** An archive is closed afterwards, so each file is read now. */
    private static void add(Collection<FileTree.Entry> files, Languages languages, List<Source> sources)
            throws IOException {
        for (FileTree.Entry file : files) {
            Optional<Language> language = languages.ofSourceOrHeader(file.name());
            if (language.isPresent()) {
                sources.add(new Source(
                        FileTree.Entry.of(file.name(), file.content().read()),
                        language.get(),
                        file.content().text()));
            }
        }
    }

    public List<Source> sources() {
        return sources;
    }

    boolean hasAll(List<FileTree.Entry> files) {
        return !sources.isEmpty() && !files.isEmpty() && files.stream().allMatch(this::has);
    }

    private boolean has(FileTree.Entry file) {
        try {
            Optional<Language> language = languages.ofSourceOrHeader(file.name());
            return language.isPresent()
                    && tokens.contains(tokensOf(file.content().text(), language.get()));
        } catch (IOException reportedWhenItIsJudged) {
            return false;
        }
    }

    /** The tokenizer skips includes and imports, and Python's indentation. To mend those may be the task. */
    private static List<String> tokensOf(String text, Language language) {
        List<String> words = new ArrayList<>();
        int line = 0;
        for (Token token : Tokenizer.split(text, language)) {
            if (token.line() > line && language.id().startsWith("py")) {
                words.add(text.substring(text.lastIndexOf('\n', token.start()) + 1, token.start()));
            }
            line = token.line();
            words.add(token.text());
        }
        text.lines()
                .map(String::strip)
                .filter(each -> each.startsWith("#include") || each.startsWith("import ") || each.startsWith("from "))
                .forEach(words::add);
        return words;
    }
}
