package queens.checker.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import queens.checker.Language;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.compile.BuiltProgram;
import queens.checker.project.Project;
import queens.checker.project.Source;
import queens.checker.project.SourceSet;
import queens.suite.FileTree;
import queens.suite.parts.GraderCode;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;

/** A submission with the setter's code for its language. */
final class GradedProgram {
    /** Where a file is a module, a grader imports the submission by this name. */
    private static final String MODULE = "solution";

    private final Submission submission;
    private final Languages languages;
    private final GraderCode grader;

    private GradedProgram(Submission submission, Languages languages, GraderCode grader) {
        this.submission = submission;
        this.languages = languages;
        this.grader = grader;
    }

    /** Throws a {@link RequestException} if no grader is for this language. */
    static GradedProgram of(Submission submission, Language language, Languages languages, List<GraderCode> graders)
            throws RequestException {
        GraderCode grader = graders.stream()
                .filter(one -> !Collections.disjoint(one.extensions(), language.words("extensions")))
                .findFirst()
                .or(() -> graders.stream()
                        .filter(one -> one.extensions().isEmpty())
                        .findFirst())
                .orElseThrow(() -> new RequestException(Message.of(
                        "compile.no-grader",
                        language.name(),
                        Messages.list(graders.stream()
                                .flatMap(one -> one.extensions().stream())
                                .sorted()
                                .toList()))));
        return new GradedProgram(submission, languages, grader);
    }

    /** The ways to build it, where the submission's own code starts at this source. */
    List<SourceSet> waysToBuild(Source own) throws IOException {
        Map<String, FileTree.Entry> files = new LinkedHashMap<>();
        submission.files().forEach(file -> files.put(file.name(), file));
        if (!grader.before().isEmpty() || !grader.after().isEmpty()) {
            files.put(
                    own.name(),
                    FileTree.Entry.of(
                            own.name(), (grader.before() + own.text() + "\n" + grader.after()).getBytes(UTF_8)));
        }
        String folder = Names.folder(own.name());
        String module = folder + MODULE + Names.extension(own.name());
        if (own.language().pattern("entry").isEmpty() && !grader.files().isEmpty() && !files.containsKey(module)) {
            files.put(module, requireNonNull(files.get(own.name())).named(module));
        }
        Set<String> theirs = new HashSet<>();
        for (FileTree.Entry file : grader.files()) {
            theirs.add(folder + file.name());
            files.put(folder + file.name(), file.named(folder + file.name()));
        }
        Project project = new Project(new Submission(submission.name(), List.copyOf(files.values()), false), languages);
        List<Source> starts = project.starts(List.of("main", "grader"));
        Optional<Source> main = starts.stream()
                .filter(start -> theirs.contains(start.name())
                        && start.hasEntryPoint()
                        && start.language().equals(own.language())
                        && !project.isImported(start))
                .findFirst();
        return main.isPresent()
                ? List.of(project.whole(main.get()))
                : project.waysToBuild(starts.stream()
                        .filter(start -> start.name().equals(own.name()))
                        .findFirst()
                        .orElse(starts.get(0)));
    }

    /** Only the submission's own files count as its sources, since they are shown, compared and built again. */
    BuiltProgram withOwnSources(BuiltProgram built, Source own) {
        Set<String> used =
                built.build().sources().stream().map(FileTree.Entry::name).collect(Collectors.toSet());
        Set<String> theirs = grader.files().stream()
                .map(file -> Names.folder(own.name()) + file.name())
                .collect(Collectors.toSet());
        return built.withSources(submission.files().stream()
                .filter(file ->
                        file.name().equals(own.name()) || (used.contains(file.name()) && !theirs.contains(file.name())))
                .toList());
    }
}
