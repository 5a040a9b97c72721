package queens.workbench.export.program;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.ToNumberPolicy;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import queens.suite.Content;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.CheckerSpec.Convention;
import queens.suite.parts.Interaction;
import queens.support.Message;
import queens.support.RequestException;
import queens.workbench.export.score.Shares;

/** The checker for DMOJ, as a key of {@code init.yml} and files beside it. */
public final class DmojChecker {
    private static final Map<String, String> LANGUAGES = Map.of("c", "C11", "cpp", "CPP17", "python", "PY3");
    private static final Map<String, String> ENDINGS = Map.of("c", ".c", "cpp", ".cpp", "python", ".py");

    private static final Gson JSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .create();

    private DmojChecker() {}

    public static PackedProgram of(PortableChecker checker) throws IOException {
        if (checker.spec.equals(CheckerSpec.DMOJ_STANDARD)) {
            return PackedProgram.NONE;
        }
        if (checker.spec instanceof CheckerSpec.Dmoj own) {
            return packed(own.name(), typed(own.options()), Map.of());
        }
        if (checker.fitsDmoj()) {
            return PackedProgram.NONE;
        }
        // To floats a line break is not a space, so it is the same comparison only for answers of one word.
        Optional<List<String>> flags = Comparisons.flags(checker.spec).filter(any -> checker.answers.mostWords() < 2);
        Optional<Map<String, Object>> floats =
                flags.isPresent() ? Comparisons.dmojFloats(flags.get(), checker.caseMatters) : Optional.empty();
        if (floats.isPresent()) {
            return packed("floats", floats.get(), Map.of());
        }
        PortableChecker.Program program = checker.program();
        Map<String, Object> arguments = new TreeMap<>(Map.of("type", "testlib"));
        if (checker.spec instanceof CheckerSpec.Custom custom && custom.convention() == Convention.DMOJ_PYTHON) {
            return packed(
                    "checker.py",
                    typed(custom.options()),
                    Map.of("checker.py", Content.of(checker.oneFile(program, false, "python"))));
        } else if (checker.spec instanceof CheckerSpec.Custom custom
                && custom.convention() == Convention.DMOJ_BRIDGED) {
            arguments = typed(custom.options());
        } else {
            checker.requireConvention(program, Convention.TESTLIB);
            // DMOJ takes only whole points, and makes anything else an internal error.
            checker.require(!program.givesPartialScores(), Message.of("export.why-partial"));
        }
        Map<String, Content> files = bridged(
                "checker",
                program.source(),
                checker.oneFile(program, false, "c", "cpp", "python"),
                arguments,
                checker::refusal);
        return packed("bridged", arguments, files);
    }

    /** The key {@code interactive}. DMOJ then runs no checker. */
    public static PackedProgram of(PortableInteractor interactor) throws IOException {
        Map<String, Object> arguments = new TreeMap<>(Map.of("type", "testlib"));
        if (interactor.style() == Interaction.Style.DMOJ) {
            arguments = typed(interactor.options());
        } else {
            interactor.requireTestlibAlone();
            interactor.require(!interactor.source.givesPartialScores(), Message.of("export.why-partial"));
        }
        Map<String, Content> files =
                bridged("interactor", interactor.source, interactor.oneFile(), arguments, interactor::refusal);
        return new PackedProgram(Map.of("interactive", arguments), files);
    }

    /** A program's files, which are also entered in its arguments. */
    private static Map<String, Content> bridged(
            String stem,
            ProgramSource source,
            String text,
            Map<String, Object> arguments,
            Function<Message, RequestException> refusal)
            throws RequestException {
        String name = stem + ENDINGS.get(source.language());
        Map<String, Content> files = new TreeMap<>(Map.of(name, Content.of(text)));
        if (source.usesTestlib()) {
            files.put(
                    ProgramSource.TESTLIB,
                    source.testlib().orElseThrow(() -> refusal.apply(Message.of("export.why-no-testlib"))));
        }
        arguments.put("files", files.size() == 1 ? name : List.copyOf(files.keySet()));
        arguments.putIfAbsent("lang", requireNonNull(LANGUAGES.get(source.language())));
        return files;
    }

    private static PackedProgram packed(String name, Map<String, Object> arguments, Map<String, Content> files) {
        return new PackedProgram(
                Map.of(
                        "checker",
                        arguments.isEmpty()
                                ? name
                                : new TreeMap<>(Map.of("name", name, "args", arguments)).descendingMap()),
                files);
    }

    /** Options were read as text, but DMOJ hands them to Python, where the text "false" is true. */
    private static Map<String, Object> typed(Map<String, String> options) {
        Map<String, Object> typed = new TreeMap<>();
        options.forEach((key, text) -> {
            if (text.matches("(?s)[\\[{].*[\\]}]|null") && isJson(text)) {
                typed.put(key, JSON.fromJson(text, Object.class));
            } else if (key.equals("flags")) {
                typed.put(
                        key,
                        Stream.of(text.split("\\s+"))
                                .filter(flag -> !flag.isEmpty())
                                .toList());
            } else if (text.matches("-?\\d{1,15}(\\.\\d+)?")) {
                typed.put(key, Shares.plain(new BigDecimal(text)));
            } else {
                typed.put(key, text.matches("(?i)true|false") ? (Object) Boolean.parseBoolean(text) : text);
            }
        });
        return typed;
    }

    /** A list or a map was read as JSON. Other text may have brackets too. */
    private static boolean isJson(String text) {
        try {
            var unused = JSON.fromJson(text, Object.class);
            return true;
        } catch (JsonParseException plainText) {
            return false;
        }
    }
}
