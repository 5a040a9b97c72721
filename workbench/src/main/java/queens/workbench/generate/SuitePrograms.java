package queens.workbench.generate;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.parts.Invocation;
import queens.suite.parts.SetterSources;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.ProblemRequest;
import queens.workbench.verify.Examples;

/** Gathers a setter's programs and statement for a suite, under the ICPC package's folder names. */
final class SuitePrograms {
    private static final String SPEC = "spec.txt";
    private static final List<String> WRONG_FOLDERS =
            List.of("wrong_answer", "time_limit_exceeded", "run_time_error", "rejected");
    private static final Pattern STATEMENT = Pattern.compile("(?i)^(?:problem|statement)(?:[._]([a-z]{2}))?\\.md");

    private final Map<String, Content> gathered = new HashMap<>();

    private final Consumer<Message> warn;

    SuitePrograms(Consumer<Message> warn) {
        this.warn = warn;
    }

    /** By their paths in the suite. */
    Map<String, Content> files() {
        return gathered;
    }

    /** The wrong examples that a suite has from before. */
    static List<Submission> wrongIn(Path suite) throws IOException {
        return Examples.in(suite, WRONG_FOLDERS);
    }

    /** Copies what the command line named, and returns the suite's settings for it laid over the old ones. */
    Map<String, String> copy(ProblemRequest request, Map<String, String> old) throws IOException {
        Map<String, String> keys = new HashMap<>(old);
        if (request.checker().isPresent()
                || request.tolerance().isPresent()
                || request.compare().isPresent()) {
            keys.keySet().removeAll(List.of("checker", "tolerance", "compare"));
        }
        request.compare().ifPresent(way -> keys.put("compare", way.toString()));
        request.tolerance().ifPresent(error -> keys.put("tolerance", error));
        copy(request.solution(), "submissions/accepted/").ifPresent(path -> keys.put("solution", path));
        copyGenerators(request.invocations(), keys);
        copy(request.validator(), "input_validators/").ifPresent(path -> keys.put("validator", path));
        copy(request.checker(), "output_validator/").ifPresent(path -> keys.put("checker", path));
        copy(request.interactor(), "interactor/").ifPresent(path -> keys.put("interactor", path));
        request.inputFile().ifPresent(name -> keys.put("input_file", name));
        request.outputFile().ifPresent(name -> keys.put("output_file", name));
        for (FileTree.Entry file : request.graderFiles()) {
            gathered.put("grader/" + file.name(), file.content());
            keys.put("grader", "grader");
        }
        if (request.spec().isPresent()) {
            gathered.put(SPEC, () -> Files.readAllBytes(request.spec().get()));
            keys.put("spec", SPEC);
            copyStatementsBeside(request.spec().get());
        } else if (!request.generators().isEmpty()) {
            copyStatementsBeside(Path.of(request.invocations().get(0).path()));
        }
        return keys;
    }

    private void copyGenerators(List<Invocation> generators, Map<String, String> keys) throws IOException {
        List<Invocation> copies = new ArrayList<>();
        Map<String, Path> sources = new HashMap<>();
        for (Invocation generator : generators) {
            Path source = Path.of(generator.path()).toRealPath();
            String path =
                    copy(Optional.of(Path.of(generator.path())), "generators/").orElseThrow();
            if (!source.equals(sources.computeIfAbsent(path, any -> source))
                    || generator.toString().contains("|")) {
                throw new RequestException(Message.of("job.generator-name", generator));
            }
            copies.add(new Invocation(path, generator.arguments()));
        }
        if (!copies.isEmpty()) {
            keys.keySet().removeAll(List.of("generator", "generators"));
            keys.put(
                    copies.size() == 1 && copies.get(0).arguments().isEmpty() ? "generator" : "generators",
                    Invocation.text(copies));
        }
    }

    /** Files a wrong program under the folder that its verdicts name. */
    void copyWrong(Path program, Judgement judgement) throws IOException {
        copy(
                Optional.of(program),
                "submissions/"
                        + WRONG_FOLDERS.stream()
                                .filter(folder -> Examples.isAsNamed(folder, judgement, List.of())
                                        .orElse(false))
                                .findFirst()
                                .orElse("rejected")
                        + "/");
    }

    /** A program of several files gets a folder of its own. Returns its path in the suite. */
    private Optional<String> copy(Optional<Path> source, String place) throws IOException {
        if (source.isEmpty()) {
            return Optional.empty();
        }
        List<FileTree.Entry> files = SetterSources.at(source.get()).files();
        String name = String.valueOf(source.get().toAbsolutePath().normalize().getFileName());
        boolean alone = files.size() == 1 && !Files.isDirectory(source.get());
        String path = place + (alone ? name : Names.withoutExtension(name));
        for (FileTree.Entry file : files) {
            gathered.put(alone ? path : path + "/" + file.name(), file.content());
        }
        return Optional.of(path);
    }

    private void copyStatementsBeside(Path source) throws IOException {
        try (Stream<Path> files = Files.list(source.toAbsolutePath().resolveSibling("."))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                Matcher name = STATEMENT.matcher(String.valueOf(file.getFileName()));
                if (name.matches()) {
                    gathered.put(
                            "statement/problem" + (name.group(1) == null ? "" : "." + name.group(1)) + ".md",
                            () -> Files.readAllBytes(file));
                    copyImages(file);
                }
            }
        }
    }

    /** An image keeps its path from the statement, so only one in the statement's folder or below it can be copied. */
    private void copyImages(Path statement) throws IOException {
        Path folder = requireNonNull(statement.getParent()).toRealPath();
        for (String image : StatementImages.localIn(((Content) () -> Files.readAllBytes(statement)).text())) {
            File file = new File(folder.toFile(), image);
            if (file.isFile()
                    && !image.startsWith("/")
                    && !Names.parts(image).contains("..")
                    && file.toPath().toRealPath().startsWith(folder)) {
                gathered.put("statement/" + image, () -> Files.readAllBytes(file.toPath()));
            } else {
                warn.accept(Messages.escaped(Message.of("job.image-not-copied", statement.getFileName(), image)));
            }
        }
    }
}
