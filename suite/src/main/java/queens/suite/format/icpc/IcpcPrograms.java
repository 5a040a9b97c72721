package queens.suite.format.icpc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Part;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;

/** The programs of an ICPC package. Each is a file or a folder, and may use the constants of problem.yaml. */
final class IcpcPrograms {
    private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w++)(?:\\.(\\w++))?}}");
    private static final Pattern PASSES_ARGUMENTS = Pattern.compile("\\$\\{?[@*]|\\$\\{?1\\W++2\\W++3");
    private static final Set<String> SCRIPTS = Set.of("build", "run");

    /** Validators in these are passed over, since they need an interpreter that queens does not run. */
    private static final Set<String> OTHER_VALIDATORS = Set.of(".ctd", ".viva", ".sh");

    private final Layout layout;
    private final Settings constants;

    IcpcPrograms(Layout layout, Settings constants) {
        this.layout = layout;
        this.constants = constants;
    }

    String withConstants(String text) {
        return CONSTANT.matcher(text).replaceAll(use -> {
            Settings constant = constants.get(use.group(1));
            String variant = Objects.requireNonNullElse(use.group(2), "value");
            Settings value = !constant.isMap() && variant.equals("value") ? constant : constant.get(variant);
            return Matcher.quoteReplacement(value.isPresent() ? value.text() : use.group());
        });
    }

    FileTree.Entry withConstants(FileTree.Entry file) throws IOException {
        if (!constants.hasContent()) {
            return file;
        }
        String text = file.content().text();
        String filled = withConstants(text);
        return filled.equals(text) ? file : Programs.edited(layout, file, filled);
    }

    void readExamples() throws IOException {
        for (FileTree.Entry file : layout.filesIn("submissions/")) {
            layout.addExample(
                    file.name(), withConstants(Programs.renamed(file, layout.root() + "submissions/" + file.name())));
        }
    }

    /** A language's folder in include/ takes the place of {@code default}. With neither, a submission is built alone. */
    void readIncludedCode() throws IOException {
        if (!layout.hasFolder("include")) {
            return;
        }
        List<GraderCode> graders = new ArrayList<>();
        for (String folder : entriesOf("include")) {
            Optional<String> extension = Programs.extensionOf(Names.fileName(folder));
            if (extension.isPresent()) {
                graders.add(included(Set.of(extension.get()), folder));
            }
        }
        graders.add(included(Set.of(), "include/default"));
        layout.parts().graders = List.copyOf(graders);
    }

    private GraderCode included(Set<String> extensions, String folder) throws IOException {
        List<FileTree.Entry> files = new ArrayList<>();
        for (FileTree.Entry file : layout.filesIn(folder + "/")) {
            files.add(withConstants(file));
        }
        return new GraderCode(extensions, List.copyOf(files), "", "");
    }

    Optional<SetterProgram> outputValidator() throws IOException {
        List<String> paths = new ArrayList<>();
        for (String folder : List.of("output_validator", "output_validators")) {
            List<String> inside = entriesOf(folder);
            // The newer folder is itself the program, though some packages keep the older depth.
            boolean wraps = folder.endsWith("s") || inside.size() == 1;
            paths.addAll(wraps || inside.isEmpty() ? inside : List.of(folder));
        }
        layout.refuseIf(paths.size() > 1, Message.of("package.several-checkers", Messages.list(paths)));
        if (paths.isEmpty()) {
            return Optional.empty();
        }
        Optional<SetterProgram> program = at(paths.get(0));
        layout.refuseIf(
                program.isEmpty() || changesArguments(paths.get(0)), Message.of("package.scripts", paths.get(0)));
        return program;
    }

    /** Whether a shell script stands between the judge and the validator, which then cannot be run by itself. */
    private boolean changesArguments(String folder) throws IOException {
        Optional<FileTree.Entry> run = layout.file(folder + "/run");
        String script = run.isPresent() ? run.get().content().text() : "";
        return script.lines().findFirst().orElse("").matches("#!.*sh\\b.*")
                && !PASSES_ARGUMENTS.matcher(script).find()
                && WrapperScripts.in(layout, folder).isEmpty();
    }

    List<SetterProgram> inputValidators() throws IOException {
        List<SetterProgram> validators = new ArrayList<>();
        for (String folder : List.of("input_validators", "input_format_validators")) {
            for (String path : entriesOf(folder)) {
                Optional<SetterProgram> program =
                        OTHER_VALIDATORS.contains(Names.extension(path)) ? Optional.empty() : at(path);
                program.ifPresentOrElse(
                        validators::add, () -> layout.note(Message.of("package.validator-passed-over", path)));
            }
        }
        return validators;
    }

    /** The paths of the files and folders directly in a folder, without headers and notes. */
    private List<String> entriesOf(String folder) {
        return layout.filesIn(folder + "/").stream()
                .map(file -> folder + "/" + Names.parts(file.name()).get(0))
                .filter(path -> !path.matches("(?is).*(\\.(h|hh|hpp|md|txt)|/__pycache__|/readme)"))
                .distinct()
                .toList();
    }

    /** The file or folder at this path. Empty if there is none, or if only its scripts could tell how to run it. */
    Optional<SetterProgram> at(String path) throws IOException {
        Optional<FileTree.Entry> file = layout.file(path);
        if (file.isPresent() && !SCRIPTS.contains(Names.fileName(path))) {
            return Optional.of(of(path, Programs.ofFile(layout, file.get()).files()));
        }
        List<FileTree.Entry> files = file.isPresent()
                ? List.of(Programs.renamed(file.get(), Names.fileName(path)))
                : layout.filesIn(path + "/");
        List<FileTree.Entry> sources =
                files.stream().filter(each -> !SCRIPTS.contains(each.name())).toList();
        if (sources.size() == files.size()) {
            return files.isEmpty() ? Optional.empty() : Optional.of(of(path, files));
        }
        Optional<WrapperScripts> wrapper = WrapperScripts.in(layout, path);
        if (wrapper.isPresent()) {
            Part part = wrapper.get().role().equals("validator") ? Part.VALIDATOR : Part.CHECKER;
            files.forEach(each -> layout.origins().addFile(part, each.content()));
            return Optional.of(Programs.withArguments(
                    of(
                            path,
                            sources.stream()
                                    .filter(each -> !each.name().startsWith(WrapperScripts.THEN + "/"))
                                    .toList()),
                    wrapper.get().arguments()));
        }
        long programs =
                sources.stream().filter(each -> Programs.isSource(each.name())).count();
        if (programs == 1) {
            layout.note(Message.of("package.scripts-ignored", path));
            layout.harmless(Pattern.quote(path) + "/(build|run)");
            return Optional.of(of(path, sources));
        }
        boolean pythonScript = files.size() == 1
                && files.get(0).name().equals("run")
                && files.get(0).content().text().lines().findFirst().orElse("").matches("#!.*python3?\\s*");
        return pythonScript
                ? Optional.of(of(path, List.of(Programs.renamed(files.get(0), "run.py"))))
                : Optional.empty();
    }

    SetterProgram of(String name, List<FileTree.Entry> files) throws IOException {
        List<FileTree.Entry> filled = new ArrayList<>();
        for (FileTree.Entry file : files) {
            filled.add(withConstants(file));
        }
        return Programs.of(layout, name, filled);
    }
}
