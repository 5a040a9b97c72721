package queens.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import queens.suite.format.Layout;
import queens.suite.format.PastedSamples;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.archive.Archives;
import queens.support.files.Names;
import queens.support.text.SavedText;

/**
 * Tests that are given as one file: samples as pasted from a statement, an input whose answer lies beside it, or a lone
 * input.
 *
 * @param notes on the lines that were left out of the samples
 * @param lone whether it is one input with no answer. Its test then has an empty one
 */
public record TestFile(List<TestCase> tests, List<Message> notes, boolean lone) {
    /** No statement is longer, so a larger file is an input. */
    private static final int MAX_STATEMENT_BYTES = 4 << 20;

    private static final Set<String> DOCUMENTS =
            Set.of(".pdf", ".doc", ".docx", ".rtf", ".odt", ".wps", ".html", ".htm", ".png", ".jpg", ".jpeg");

    /** Empty for a folder, an archive or an FPS file. */
    public static Optional<TestFile> at(Path path) throws IOException {
        String extension = Names.extension(path.toString());
        if (!Files.isRegularFile(path) || extension.equals(".xml")) {
            return Optional.empty();
        }
        if (DOCUMENTS.contains(extension)) {
            throw new RequestException(Message.of("samples.not-text", path));
        }
        if (Archives.isOne(path)) {
            return Optional.empty();
        }
        String name = Names.withoutExtension(String.valueOf(path.getFileName()));
        Content content = contentOf(path);
        Optional<Path> answer =
                answersBeside(path).stream().filter(Files::isRegularFile).findFirst();
        // An output.txt may be left from a run, so it does not show that input.txt is a bare input.
        boolean text = extension.equals(".txt");
        PastedSamples pasted;
        try {
            pasted = PastedSamples.in(
                    (answer.isPresent() && !text) || Files.size(path) > MAX_STATEMENT_BYTES
                            ? ""
                            : textOf(content.read()));
        } catch (RequestException e) {
            throw new RequestException(Message.of("support.about", path, e.message()), e);
        }
        List<TestCase> tests = new ArrayList<>();
        for (PastedSamples.Sample sample : pasted.samples()) {
            tests.add(new TestCase(
                    "sample" + (tests.size() + 1),
                    true,
                    Content.of(sample.input()),
                    Content.of(sample.output().orElse(""))));
        }
        if (tests.isEmpty()) {
            TestCase test = new TestCase(
                    name,
                    answer.isEmpty() || Layout.isSample(name),
                    content,
                    answer.isPresent() ? contentOf(answer.get()) : Content.of(""));
            List<Message> notes = answer.filter(any -> text).stream()
                    .map(file -> Message.of("samples.answer-beside", path, String.valueOf(file.getFileName())))
                    .toList();
            return Optional.of(new TestFile(List.of(test), notes, answer.isEmpty()));
        }
        return Optional.of(new TestFile(
                List.copyOf(tests),
                pasted.notes().stream()
                        .map(note -> Message.of("support.about", path, note))
                        .toList(),
                pasted.samples().get(0).output().isEmpty()));
    }

    /** The input in this file, if it has no answer. */
    public static Optional<TestCase> loneInput(Path path) throws IOException {
        return at(path).filter(TestFile::lone).map(file -> file.tests().get(0));
    }

    /** Where an input's answer may be, best first. */
    public static List<Path> answersBeside(Path input) {
        Path file = input.toAbsolutePath().normalize();
        Path folder = file.getParent();
        if (folder == null) {
            return List.of();
        }
        /* The folder's name matters, since in/1.in may have its answer in out/. */
        Path above = Objects.requireNonNullElse(folder.getParent(), folder);
        String name = above.relativize(file).toString().replace(File.separatorChar, '/');
        return TestFiles.answerNames(name).stream().map(above::resolve).toList();
    }

    private static Content contentOf(Path file) throws IOException {
        return FileTree.ofFile(file).files().values().stream()
                .findFirst()
                .orElseThrow(() -> new RequestException(Message.of("samples.hidden-file", file)))
                .content();
    }

    /** A few no-break spaces among ASCII are too little to tell an encoding by, and could come out as letters. */
    private static String textOf(byte[] saved) {
        String western = new String(saved, ISO_8859_1).replace('\u00A0', ' ');
        return SavedText.decodeLines(
                western.chars().allMatch(c -> c > 0 && c < 0x80) ? western.getBytes(ISO_8859_1) : saved);
    }
}
