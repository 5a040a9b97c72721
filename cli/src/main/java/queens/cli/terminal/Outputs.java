package queens.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.sheet.Spreadsheet;
import queens.workbench.report.OutputFiles;

/** What a command was asked to write: files, and at most one thing for standard output. Files are replaced only at the end. */
public final class Outputs<T> {
    private final Terminal terminal;
    private final OutputFiles reserved;
    private final Map<Path, Packer<T>> files = new LinkedHashMap<>();
    private Optional<Map.Entry<String, Packer<T>>> toStdout = Optional.empty();

    public interface Renderer<T> {
        String render(T result, Locale locale) throws IOException;
    }

    public interface Packer<T> {
        byte[] pack(T result) throws IOException;
    }

    /** Nothing may replace one of the inputs. */
    public Outputs(Terminal terminal, List<Path> inputs) {
        this.terminal = terminal;
        this.reserved = new OutputFiles(inputs);
    }

    /** Something for people to read, in the terminal's language. */
    public Outputs<T> page(String option, @Nullable Path file, Renderer<T> renderer) throws IOException {
        return bytes(
                option,
                file,
                result ->
                        renderer.render(result, terminal.language().forPeople()).getBytes(UTF_8));
    }

    /** Something for programs to read. */
    public Outputs<T> data(String option, @Nullable Path file, Renderer<T> renderer) throws IOException {
        return bytes(
                option,
                file,
                result -> renderer.render(result, terminal.language().forPrograms())
                        .getBytes(UTF_8));
    }

    public Outputs<T> csv(@Nullable Path file, Renderer<T> renderer) throws IOException {
        if (file == null || isStdout(file)) {
            return data("--csv", file, renderer);
        }
        if (Names.extension(file.toString()).matches("\\.xlsx?")) {
            throw new RequestException(Message.of("cli.csv-name", file));
        }
        return bytes(
                "--csv",
                file,
                result -> Spreadsheet.fileBytes(
                        renderer.render(result, terminal.language().forPrograms())));
    }

    public Outputs<T> bytes(String option, @Nullable Path file, Packer<T> packer) throws IOException {
        if (file != null && isStdout(file)) {
            if (toStdout.isPresent()) {
                throw new RequestException(
                        Message.of("cli.both-stdout", toStdout.get().getKey(), option));
            }
            toStdout = Optional.of(Map.entry(option, packer));
        } else if (file != null) {
            reserved.reserve(option, file);
            files.put(file, packer);
        }
        return this;
    }

    /** For a file that the command writes itself. */
    public void reserve(String option, Path file) throws IOException {
        if (isStdout(file)) {
            throw new RequestException(Message.of("cli.needs-file", option));
        }
        reserved.reserve(option, file);
    }

    /** For a folder that the command fills itself. */
    public void reserveFolder(String option, Path folder) throws IOException {
        reserved.reserveFolder(option, folder);
    }

    /** The inputs, then the files to write and their earlier copies. */
    public List<Path> paths() {
        return reserved.paths();
    }

    /** Where the usual output goes: nowhere, if a report has stdout. */
    public Terminal screen() {
        return toStdout.isPresent() ? terminal.withoutOutput() : terminal;
    }

    public void write(T result) throws IOException {
        for (Map.Entry<Path, Packer<T>> file : files.entrySet()) {
            FileBatch.write(file.getKey(), file.getValue().pack(result)).forEach(terminal::warn);
        }
        if (toStdout.isPresent()) {
            terminal.write(toStdout.get().getValue().pack(result));
        }
    }

    public static boolean isStdout(Path file) {
        return file.toString().equals("-");
    }

    /** The paths that were given. */
    public static List<Path> present(@Nullable Path... paths) {
        return Stream.of(paths).flatMap(Stream::ofNullable).toList();
    }
}
