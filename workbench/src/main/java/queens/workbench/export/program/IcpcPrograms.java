package queens.workbench.export.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import queens.spec.Spec;
import queens.spec.cpp.CppValidator;
import queens.suite.Content;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.CheckerSpec.Convention;
import queens.suite.parts.Interaction;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.BuiltIn;

/**
 * Checkers and validators for the ICPC format. One that follows another convention keeps its source, and gets
 * {@code build} and {@code run} scripts. The second line of {@code run} tells queens what it wraps.
 */
public final class IcpcPrograms {
    private static final List<String> LANGUAGES = List.of("c", "cpp", "java", "python", "javascript");
    /** What needs no quoting in a script. */
    private static final String PLAIN_WORD = "[\\w.=+:,/-]+";

    private static final String RUN_CHECKER = """
        exec sh "$here/then/run" "$@" < "$output"
        """;
    private static final String COMPARE_TOKENS = """
        words() { tr -s '[:space:]' '[\\n*]' < "$1" | LC_ALL=C sed '/^$/d'; }
        if [ "$share" = 1 ] && [ -s "$output" ] && [ -s "$answer" ]; then
            [ "$(words "$output")" = "$(words "$answer")" ] || exit 43
        fi
        """;

    private IcpcPrograms() {}

    /** Whether the checker writes a score for each test. A wrapped one must then be told the test's points. */
    public static boolean writesScores(PortableChecker checker) throws IOException {
        if (!(checker.spec instanceof CheckerSpec.Custom)) {
            return false;
        }
        PortableChecker.Program program = checker.program();
        return program.givesPartialScores() || (program.convention() == Convention.ICPC && !checker.scales.isEmpty());
    }

    /** The flags that a group needs whose tests are each worth these points. */
    public static Optional<String> groupFlags(PortableChecker checker, Collection<String> tests, BigDecimal points)
            throws IOException {
        if (!writesScores(checker)) {
            return Optional.empty();
        }
        if (checker.program().convention() != Convention.ICPC) {
            List<String> scales = tests.stream()
                    .map(test -> checker.scales.getOrDefault(test, ""))
                    .distinct()
                    .toList();
            checker.require(scales.size() == 1, Message.of("export.why-partial"));
            return Optional.of((points.toPlainString() + " " + scales.get(0)).strip());
        }
        for (String test : points.signum() > 0 ? tests : List.<String>of()) {
            double scale = Double.parseDouble(checker.scales.getOrDefault(test, points.toString()));
            checker.require(Math.abs(scale - points.doubleValue()) < 1e-6, Message.of("export.why-partial"));
        }
        return Optional.empty();
    }

    /** The keys of {@code problem.yaml}, and the files of {@code output_validators/checker/}. */
    public static PackedProgram checker(PortableChecker checker, boolean scored, Consumer<Message> warn)
            throws IOException {
        Optional<List<String>> flags = Comparisons.flags(checker.spec);
        if (flags.isPresent()) {
            return new PackedProgram(
                    validation("default", checker.isTokens() && !checker.caseMatters ? List.of() : flags.get()),
                    Map.of());
        }
        return checkerProgram(checker, scored, warn);
    }

    private static PackedProgram checkerProgram(PortableChecker checker, boolean scored, Consumer<Message> warn)
            throws IOException {
        PortableChecker.Program program = checker.program();
        ProgramSource source = program.source();
        checker.requireConvention(program, Convention.ICPC, Convention.TESTLIB, Convention.HUSTOJ, Convention.QDUOJ);
        if (!scored) {
            checker.requireShares(program);
        }
        checker.require(!source.mentions("score_multiplier"), Message.of("export.why-partial"));
        if (writesScores(checker) && !scored) {
            warn.accept(Message.of("export.no-partial", checker.name()));
        }
        String kind = writesScores(checker) && scored ? "custom score" : "custom";
        if (program.convention() == Convention.ICPC) {
            return new PackedProgram(validation(kind, source.arguments()), source.files());
        }
        Optional<Message> obstacle = obstacle(source);
        if (obstacle.isPresent()) {
            throw checker.refusal(obstacle.get());
        }
        String files = switch (program.convention()) {
            case HUSTOJ -> " \"$input\" \"$answer\" \"$output\"";
            case QDUOJ -> " \"$input\" \"$output\"";
            default -> " \"$input\" \"$output\" \"$answer\"";
        };
        String script = script("export/checker.sh", program.convention(), "");
        return new PackedProgram(
                validation(kind, List.of()),
                wrapped(source, script, program.convention().name().toLowerCase(Locale.ROOT), files));
    }

    /** The files of {@code input_validators/}, where each validator has a folder. */
    public static Map<String, Content> validators(
            List<SetterProgram> validators, Optional<Spec> spec, Consumer<Message> warn) throws IOException {
        Map<String, Content> files = new TreeMap<>();
        spec.ifPresent(own -> files.put("spec/validate.cpp", Content.of(CppValidator.forIcpc(own))));
        for (int i = 0; i < validators.size(); i++) {
            ProgramSource source = new ProgramSource(validators.get(i));
            String folder = "validator" + (validators.size() > 1 ? i + 1 : "") + "/";
            Optional<Message> obstacle = obstacle(source);
            if (obstacle.isPresent()) {
                warn.accept(Message.of("export.validator-left-out", source.name(), obstacle.get()));
            } else {
                wrapped(source, BuiltIn.text("export/validator.sh"), "validator", "")
                        .forEach((name, content) -> files.put(folder + name, content));
            }
        }
        if (files.isEmpty()) {
            warn.accept(Message.of("export.needs-validator"));
        }
        return files;
    }

    private static Map<String, Object> validation(String kind, List<String> flags) {
        return flags.isEmpty()
                ? Map.of("validation", kind)
                : Map.of("validation", kind, "validator_flags", String.join(" ", flags));
    }

    /** Why no scripts can be written for a program. */
    private static Optional<Message> obstacle(ProgramSource source) {
        if (!LANGUAGES.contains(source.language())) {
            return Optional.of(Message.of(
                    "export.why-language",
                    Messages.list(LANGUAGES.stream()
                            .map(PortableChecker::languageName)
                            .toList())));
        }
        if (source.usesTestlib() && source.testlib().isEmpty()) {
            return Optional.of(Message.of("export.why-no-testlib"));
        }
        if (!source.isCOrCpp() && source.entry().isEmpty()) {
            return Optional.of(Message.of("export.why-no-entry"));
        }
        return Stream.concat(
                        source.files().keySet().stream()
                                .filter(name -> Names.parts(name).contains("..")),
                        source.arguments().stream().filter(word -> !word.matches(PLAIN_WORD)))
                .findFirst()
                .map(word -> Message.of("export.why-odd-word", Excerpt.name(word)));
    }

    private static Map<String, Content> wrapped(ProgramSource source, String script, String role, String fileArguments)
            throws IOException {
        String sources =
                source.sources().stream().map(name -> quoted("./" + name)).collect(Collectors.joining(" "));
        String entry = source.entry().orElse("");
        String build = switch (source.language()) {
            case "c" -> "gcc -O2 -I. -o program " + sources + " -lm";
            case "cpp" -> "g++ -O2 -I. -o program " + sources;
            case "java" -> "javac -encoding UTF-8 -d . " + sources;
            default -> "true";
        };
        String command = switch (source.language()) {
            case "java" -> "java -cp \"$here\" " + quoted(source.javaClass(entry));
            case "python" -> "\"$(command -v python3 || command -v pypy3)\" \"$here\"/" + quoted(entry);
            case "javascript" -> "node \"$here\"/" + quoted(entry);
            default -> "\"$here/program\"";
        };
        String arguments = source.arguments().stream().map(word -> " " + word).collect(Collectors.joining());
        Map<String, Content> files = source.files();
        files.put("build", Content.of("#!/bin/sh\ncd \"$(dirname \"$0\")\" && " + build + "\n"));
        files.put(
                "run",
                Content.of(script.replace("@wraps@", role + arguments)
                        .replace("@command@", command + fileArguments + arguments)));
        return files;
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    /** The program whose scores count, as a checker. */
    public static PortableChecker scorer(PortableInteractor interactor) {
        return interactor.feedsChecker() && !interactor.source.givesPartialScores()
                ? interactor.checker
                : interactor.asChecker();
    }

    /** The interactor as the output validator. A checker that reads what it writes is in its folder {@code then/}. */
    public static PackedProgram interactor(PortableInteractor interactor, boolean scored, Consumer<Message> warn)
            throws IOException {
        PortableChecker scorer = scorer(interactor);
        boolean scores = writesScores(scorer);
        String kind = scores && scored ? "custom interactive score" : "custom interactive";
        if (interactor.style() == Interaction.Style.ICPC) {
            PackedProgram own = checker(scorer, scored, warn);
            Map<String, Object> settings = new TreeMap<>(own.settings());
            settings.put("validation", kind);
            return new PackedProgram(settings, own.files());
        }
        interactor.requireTestlib();
        ProgramSource source = interactor.source;
        Optional<Message> obstacle = obstacle(source);
        if (obstacle.isPresent()) {
            throw interactor.refusal(obstacle.get());
        }
        if (source.givesPartialScores() && !scored) {
            warn.accept(Message.of("export.no-partial", interactor.name()));
        }
        PortableChecker checker = interactor.checker;
        String afterwards = "";
        Map<String, Content> then = Map.of();
        if (interactor.feedsChecker() && checker.spec instanceof CheckerSpec.Tokens) {
            afterwards = COMPARE_TOKENS;
        } else if (interactor.feedsChecker()) {
            checker.requireConvention(checker.program(), Convention.TESTLIB, Convention.HUSTOJ, Convention.QDUOJ);
            interactor.require(!source.givesPartialScores(), Message.of("export.why-partial"));
            afterwards = RUN_CHECKER;
            then = checkerProgram(checker, scored, warn).files();
        }
        Map<String, Content> files = wrapped(
                source,
                script("export/interactor.sh", Convention.TESTLIB, afterwards),
                interactor.style() == Interaction.Style.TESTLIB ? "interactor" : "lone-interactor",
                " \"$input\" \"$output\" \"$answer\"");
        if (!then.isEmpty()) {
            then.forEach((name, content) -> files.put("then/" + name, content));
            files.put(
                    "build",
                    Content.of(requireNonNull(files.get("build")).text().stripTrailing() + " && sh then/build\n"));
        }
        return new PackedProgram(validation(kind, List.of()), files);
    }

    private static String script(String name, Convention convention, String afterwards) throws IOException {
        return BuiltIn.text(name)
                .replace("@verdict@", BuiltIn.text("export/verdict.sh"))
                .replace("@afterwards@", afterwards)
                .replace(
                        "@rejects@",
                        convention == Convention.TESTLIB ? "status ~ /^[1248]$/" : "status < 126 || status == 255");
    }
}
