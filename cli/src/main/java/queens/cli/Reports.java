package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queens.checker.Languages;
import queens.suite.RequestException;
import queens.support.files.FileBatch;
import queens.support.files.Names;
import queens.support.sheet.Spreadsheet;

/** The reports that a command was asked for. Their files are tried at the start, and replaced only at the end. */
final class Reports<T> {
    private static final Pattern PART_OF_TESTS = Pattern.compile(
            "(?i)^(manifest\\.csv|problem\\.json|.*\\.(in|ans|out|ya?ml|properties|ini)|(?>.*?(input|output|\\d)).*\\.txt)");

    private final Terminal terminal;
    private final Map<Path, Format<T>> files = new LinkedHashMap<>();
    private final List<Path> inputs;
    private Optional<Format<T>> toStdout = Optional.empty();

    interface Renderer<T> {
        String render(T result) throws IOException;
    }

    interface Packer<T> {
        byte[] pack(T result) throws IOException;
    }

    private record Format<T>(String option, Packer<T> packer) {}

    /** A report may not replace one of the inputs. */
    Reports(Terminal terminal, List<Path> inputs) {
        this.terminal = terminal;
        this.inputs = inputs;
    }

    Reports<T> add(String option, @Nullable Path file, Renderer<T> renderer) throws IOException {
        boolean forSpreadsheet = option.equals("--csv") && !String.valueOf(file).equals("-");
        return addBytes(
                option,
                file,
                result -> forSpreadsheet
                        ? Spreadsheet.fileBytes(renderer.render(result))
                        : renderer.render(result).getBytes(UTF_8));
    }

    Reports<T> addBytes(String option, @Nullable Path file, Packer<T> packer) throws IOException {
        if (file == null) {
            return this;
        }
        Format<T> format = new Format<>(option, packer);
        if (file.toString().equals("-")) {
            if (toStdout.isPresent()) {
                throw new RequestException(
                        toStdout.get().option() + " and " + option + " cannot both go to standard output");
            }
            toStdout = Optional.of(format);
            return this;
        }
        for (Path input : inputs) {
            if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                throw new RequestException(option + " would replace " + input + ", which is an input");
            }
            if (Files.exists(file)
                    && Files.isDirectory(input)
                    && PART_OF_TESTS.matcher(String.valueOf(file.getFileName())).matches()
                    && file.toRealPath().startsWith(input.toRealPath())) {
                throw new RequestException(option + " would replace " + file + ", which is part of the input " + input);
            }
        }
        // As in "--html *.cpp", where the option was taken for a switch.
        if (Files.exists(file) && Languages.builtIn().of(file.toString()).isPresent()) {
            throw new RequestException(
                    option + " would replace the program " + file + "; it takes the name of a file to write");
        }
        if (option.equals("--csv") && Names.extension(file.toString()).matches("\\.xlsx?")) {
            throw new RequestException(
                    "--csv writes CSV, which Excel would not open under the name " + file + "; end it in .csv");
        }
        FileBatch.requireWritable(file);
        Format<T> other = files.put(file.toAbsolutePath().normalize(), format);
        if (other != null) {
            throw new RequestException(other.option() + " and " + option + " cannot both go to " + file);
        }
        return this;
    }

    /** The inputs and the reports' files. */
    List<Path> paths() {
        return Stream.concat(inputs.stream(), files.keySet().stream()).toList();
    }

    /** Where the usual output goes: nowhere, if a report has stdout. */
    Terminal screen() {
        return toStdout.isPresent() ? terminal.withoutOutput() : terminal;
    }

    void write(T result) throws IOException {
        for (Map.Entry<Path, Format<T>> file : files.entrySet()) {
            FileBatch.write(file.getKey(), file.getValue().packer().pack(result));
        }
        if (toStdout.isPresent()) {
            terminal.write(toStdout.get().packer().pack(result));
        }
    }

    /** The paths that were given. */
    static List<Path> present(@Nullable Path... paths) {
        List<Path> present = new ArrayList<>();
        for (Path path : paths) {
            if (path != null) {
                present.add(path);
            }
        }
        return present;
    }
}
