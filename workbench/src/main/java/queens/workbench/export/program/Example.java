package queens.workbench.export.program;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.project.Source;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;

/**
 * An example program as a package carries it.
 *
 * @param files UTF-8 text by a name that every judge accepts
 */
public record Example(String folder, String name, String language, Map<String, String> files) {
    private static final List<String> VERDICT_FOLDERS =
            List.of("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error");
    /** Only a package with scores may have this folder. */
    public static final String PARTIAL = "partially_accepted";

    private static final Pattern MAIN_CLASS = Pattern.compile("(?<!\\w)class\\s++Main(?!\\w)");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*+package\\s");

    /** Throws a {@link RequestException} for one that no judge would take, or that would no longer build. */
    static Example of(Submission submission) throws IOException {
        String folder = Names.parts(submission.name()).get(0);
        require(
                VERDICT_FOLDERS.contains(folder) || folder.equals(PARTIAL),
                Message.of("export.folders", Messages.list(VERDICT_FOLDERS)));
        Languages languages = languagesFor(submission);
        Language language = submission.files().stream()
                .flatMap(file -> languages.of(file.name()).stream())
                .findFirst()
                .orElseThrow(() -> new RequestException(Message.of("export.unknown-language")));
        List<FileTree.Entry> sources = submission.files().stream()
                .filter(file -> languages.of(file.name()).isPresent()
                        || Names.extension(file.name()).startsWith(".h"))
                .toList();
        boolean java = language.id().equals("java");
        Map<String, String> files = new TreeMap<>();
        for (FileTree.Entry file : sources) {
            String name = plain(Names.withoutExtension(Names.fileName(file.name())))
                    + (language.id().equals("cpp") && languages.mayBeCpp(file.name())
                            ? ".cpp"
                            : Names.extension(file.name()));
            // Sources find each other by their paths, and Java ties a class to its file's name.
            require(
                    name.equals(Names.fileName(file.name())) || (sources.size() == 1 && !java),
                    Message.of("export.rename", file.name()));
            require(
                    !files.containsKey(name)
                            && (java
                                    || Names.folder(file.name())
                                            .equals(Names.folder(sources.get(0).name()))),
                    Message.of("export.one-folder"));
            files.put(name, asSaved(file, language));
        }
        return new Example(
                folder, plain(Names.withoutExtension(Names.fileName(submission.name()))), language.id(), files);
    }

    private static Languages languagesFor(Submission submission) throws IOException {
        Languages usual = Languages.builtIn();
        for (FileTree.Entry file : submission.files()) {
            if (usual.mayBeCpp(file.name())
                    && new Source(
                                    file,
                                    usual.of(file.name()).orElseThrow(),
                                    file.content().text())
                            .isPlainlyCpp()) {
                return usual.withCapitalCForCpp();
            }
        }
        return usual;
    }

    /** The text of a program that a judge's submission form would take as it is. */
    public Optional<String> asOneFile() {
        String text = files.values().iterator().next();
        boolean startsAsMain = !language.equals("java")
                || (MAIN_CLASS.matcher(text).find() && !PACKAGE.matcher(text).find());
        return files.size() == 1 && startsAsMain ? Optional.of(text) : Optional.empty();
    }

    /** UTF-8 with LF line ends and a final one; Python with the first line that the ICPC format asks for. */
    private static String asSaved(FileTree.Entry file, Language language) throws IOException {
        String text = file.content().text().stripTrailing() + "\n";
        return language.id().equals("python")
                ? "#!/usr/bin/env python3\n"
                        + text.replaceFirst("\\A(#![^\n]*+\n)?([ \\t]*+#(?>[^\n]*?coding[:=])[^\n]*+\n)?", "")
                : text;
    }

    private static String plain(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9_-]+", "_").replaceAll("^[_-]+|[_-]+$", "");
        return plain.isEmpty() ? "program" : plain;
    }

    private static void require(boolean holds, Message otherwise) throws RequestException {
        if (!holds) {
            throw new RequestException(otherwise);
        }
    }
}
