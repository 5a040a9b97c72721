package queens.cli.option;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import queens.cli.terminal.Terminal;
import queens.cli.terminal.UserLanguage;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.workbench.grade.lab.AssignmentFile;

/** An assignment file's settings as options. The command line wins over a problem's own, and those over the lab's. */
public final class SavedOptions {
    private static final String STARTER = "starter";
    private static final String LANGUAGE = "lang";

    /** What {@code check} takes from the top of the file, besides the problems' settings. The rest is the teacher's business. */
    private static final Set<String> FOR_STUDENTS = Set.of("languages", "hide-secret");

    public final AssignmentFile file;
    private final Map<String, List<String>> typed = new HashMap<>();

    public SavedOptions(Path path, CommandSpec command, Terminal terminal) throws IOException {
        Set<String> labKeys = keysOf(new ClassOptions());
        labKeys.remove("assignment");
        labKeys.add(LANGUAGE);
        Set<String> problemKeys = keysOf(new ExerciseOptions());
        problemKeys.add(STARTER);
        this.file = AssignmentFile.read(path, labKeys, problemKeys);
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            typed.put(
                    keyOf(option),
                    option.typeInfo().isBoolean()
                            ? List.of(String.valueOf(option.<Object>getValue()))
                            : option.originalStringValues());
        }
        for (String key : List.of("tests", "problem", "pick")) {
            if (typed.containsKey(key) && file.problems().size() > 1) {
                throw new RequestException(Message.of("cli.one-of-several", "--" + key, path));
            }
        }
        for (String language : typed.containsKey(LANGUAGE)
                ? List.<String>of()
                : file.settings().getOrDefault(LANGUAGE, List.of())) {
            if (UserLanguage.named(language).isEmpty()) {
                throw refusal(LANGUAGE, Message.of("usage.not-among", "en, zh", language));
            }
            terminal.speak(terminal.language().overriddenBy(List.of("--lang", language)));
        }
    }

    public ClassOptions forGrade() throws RequestException {
        return fill(new ClassOptions(), file.settings());
    }

    public ExamOptions forCheck() throws RequestException {
        Map<String, List<String>> settings = new HashMap<>(file.settings());
        settings.keySet().retainAll(FOR_STUDENTS);
        return fill(new ExamOptions(), settings);
    }

    List<ExerciseOptions> exercises() throws RequestException {
        List<ExerciseOptions> exercises = new ArrayList<>();
        for (AssignmentFile.Problem problem : file.problems()) {
            Map<String, List<String>> settings = new HashMap<>(file.settings());
            settings.putAll(problem.settings());
            exercises.add(fill(new ExerciseOptions(), settings));
        }
        return exercises;
    }

    /** The lab's and every problem's together, since a program is matched to its problem only afterwards. */
    public List<Path> starter() {
        return typed.containsKey(STARTER)
                ? requireNonNull(typed.get(STARTER)).stream().map(Path::of).toList()
                : Stream.concat(
                                Stream.of(file.settings()),
                                file.problems().stream().map(AssignmentFile.Problem::settings))
                        .flatMap(settings -> settings.getOrDefault(STARTER, List.of()).stream())
                        .map(file::resolve)
                        .toList();
    }

    /** The values go through the options' own parsers, so the file and the command line take the same. */
    private <T> T fill(T options, Map<String, List<String>> saved) throws RequestException {
        CommandLine line = new CommandLine(options).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        Converters.registerOn(line);
        List<String> arguments = new ArrayList<>();
        for (OptionSpec option : line.getCommandSpec().options()) {
            String key = keyOf(option);
            List<String> values =
                    typed.containsKey(key) ? requireNonNull(typed.get(key)) : saved.getOrDefault(key, List.of());
            if (values.size() > 1 && !option.isMultiValue()) {
                throw refusal(key, Message.of("cli.one-value"));
            }
            for (String value : values) {
                arguments.add(
                        option.longestName() + "=" + (typed.containsKey(key) ? value : asArgument(option, value)));
            }
        }
        try {
            line.parseArgs(arguments.toArray(String[]::new));
            return options;
        } catch (CommandLine.ParameterException e) {
            throw e.getArgSpec() instanceof OptionSpec option && e.getValue() != null
                    ? refusal(keyOf(option), Converters.whyInvalid(e))
                    : new RequestException(Message.of("support.about", file.file(), Messages.describe(e)), e);
        }
    }

    private String asArgument(OptionSpec option, String value) throws RequestException {
        if (option.typeInfo().isBoolean()) {
            if (!value.matches("(?i)true|yes|on|是|false|no|off|否")) {
                throw refusal(keyOf(option), Message.of("usage.not-among", "true, false", value));
            }
            return String.valueOf(value.matches("(?i)true|yes|on|是"));
        }
        try {
            return option.auxiliaryTypes()[0] == Path.class && !value.equals("-")
                    ? file.resolve(value).toString()
                    : value;
        } catch (InvalidPathException e) {
            throw refusal(keyOf(option), Message.of("usage.not-usable", value));
        }
    }

    private RequestException refusal(String key, Message why) {
        return new RequestException(
                Messages.escaped(Message.of("support.about", file.file(), Message.of("support.about", key, why))));
    }

    private static Set<String> keysOf(Object options) {
        return CommandSpec.forAnnotatedObject(options).options().stream()
                .map(SavedOptions::keyOf)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static String keyOf(OptionSpec option) {
        return option.longestName().substring("--".length());
    }
}
