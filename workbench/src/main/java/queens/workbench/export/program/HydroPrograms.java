package queens.workbench.export.program;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import queens.spec.Spec;
import queens.spec.cpp.CppValidator;
import queens.suite.Content;
import queens.suite.Limits;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.CheckerSpec.Convention;
import queens.suite.parts.Interaction;
import queens.suite.parts.NamedFiles;
import queens.suite.parts.SetterProgram;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.workbench.BuiltIn;

/** Checkers and validators for Hydro, as keys of {@code config.yaml} and files of {@code testdata/}. */
public final class HydroPrograms {
    /** Hydro tells a program's language by these endings. */
    private static final Map<String, String> ENDINGS = Map.of("c", ".c", "cpp", ".cc", "python", ".py");

    private HydroPrograms() {}

    public static PackedProgram checker(PortableChecker checker, Consumer<Message> warn) throws IOException {
        if (checker.spec instanceof CheckerSpec.Stock stock) {
            return new PackedProgram(Map.of("checker_type", "testlib", "checker", stock.name()), Map.of());
        }
        if (checker.spec.equals(new CheckerSpec.Lines(CheckerSpec.Lines.Slack.NONE))) {
            return new PackedProgram(Map.of("checker_type", "strict"), Map.of());
        }
        if (checker.fitsLines()) {
            return PackedProgram.NONE;
        }
        PortableChecker.Program program = checker.program();
        ProgramSource source = program.source();
        checker.requireConvention(
                program,
                Convention.TESTLIB,
                Convention.ICPC,
                Convention.HYDRO_KATTIS,
                Convention.HUSTOJ,
                Convention.QDUOJ,
                Convention.LEMON,
                Convention.SYZOJ);
        checker.requireShares(program);
        String type = switch (program.convention()) {
            case ICPC, HYDRO_KATTIS -> "kattis";
            // Hydro's testlib type goes by the words that testlib prints. For any other checker only the exit status
            // can be trusted.
            case TESTLIB ->
                source.usesTestlib()
                                || (source.mentions("\"ok ")
                                        && !source.language().equals("python"))
                                || program.givesPartialScores()
                        ? "testlib"
                        : "hustoj";
            default -> program.convention().name().toLowerCase(Locale.ROOT);
        };
        String text = checker.oneFile(program, !type.equals("testlib"), "c", "cpp", "python");
        if (program.convention() == Convention.TESTLIB && type.equals("hustoj")) {
            text = OneFileCheckers.withFilesSwapped(text, source);
        } else if (type.equals("testlib")) {
            checker.require(
                    source.usesTestlib() || source.mentions("\"ok ") || source.mentions("'ok "),
                    Message.of("export.why-no-ok"));
        } else if (program.convention() == Convention.ICPC && !checker.scales.isEmpty()) {
            warn.accept(Message.of("export.no-partial", checker.name()));
        }
        String name = "checker" + ENDINGS.get(source.language());
        return new PackedProgram(
                Map.of("checker_type", type, "checker", name),
                type.equals("testlib") ? withTestlib(name, text, source) : Map.of(name, Content.of(text)));
    }

    /** Hydro runs one validator, on hacks, and takes only exit status 0 for valid. The setter's goes before the spec's. */
    public static PackedProgram validator(List<SetterProgram> validators, Optional<Spec> spec, Consumer<Message> warn)
            throws IOException {
        PackedProgram packed = PackedProgram.NONE;
        for (SetterProgram validator : validators) {
            ProgramSource source = new ProgramSource(validator);
            Optional<String> text = source.asOneFile(false);
            if (packed.files().isEmpty()
                    && text.isPresent()
                    && ENDINGS.containsKey(source.language())
                    && (source.usesTestlib() || !text.get().contains("42"))) {
                String name = "validator" + ENDINGS.get(source.language());
                packed = new PackedProgram(Map.of("validator", name), withTestlib(name, text.get(), source));
            } else {
                warn.accept(Message.of(
                        "export.validator-left-out", source.name(), Message.of("export.why-hydro-validator")));
            }
        }
        if (spec.isPresent() && packed.files().isEmpty()) {
            return new PackedProgram(
                    Map.of("validator", "validator.cc"),
                    Map.of("validator.cc", Content.of(CppValidator.likeTestlib(spec.get()))));
        }
        spec.ifPresent(any -> warn.accept(Message.of("export.no-spec-validator")));
        return packed;
    }

    private static Map<String, Content> withTestlib(String name, String text, ProgramSource source) {
        Map<String, Content> files = new HashMap<>(Map.of(name, Content.of(text)));
        source.testlib()
                .filter(any -> source.usesTestlib())
                .ifPresent(header -> files.put(ProgramSource.TESTLIB, header));
        return files;
    }

    /** Hydro goes by the first words on the interactor's standard error, and runs no checker. */
    public static PackedProgram interactor(PortableInteractor interactor) throws IOException {
        interactor.requireTestlibAlone();
        ProgramSource source = interactor.source;
        String text = interactor.oneFile();
        if (!source.usesTestlib()
                && !source.mentions("\"ok ")
                && !source.mentions("'ok ")
                && !(interactor.style() == Interaction.Style.HYDRO && source.givesPartialScores())) {
            interactor.require(source.isCOrCpp() && !source.givesPartialScores(), Message.of("export.why-no-ok"));
            text = BuiltIn.text("export/verdict.c") + text;
        }
        String name = "interactor" + ENDINGS.get(source.language());
        return new PackedProgram(Map.of("type", "interactive", "interactor", name), withTestlib(name, text, source));
    }

    /** Hydro has one stem for both files. */
    public static PackedProgram files(NamedFiles files) throws RequestException {
        if (files.isNone()) {
            return PackedProgram.NONE;
        }
        String stem = Names.withoutExtension(files.input().orElse(""));
        if (!files.equals(new NamedFiles(Optional.of(stem + ".in"), Optional.of(stem + ".out")))) {
            throw new RequestException(
                    Message.of("export.needs-checker", nameOf(files), Message.of("export.why-hydro-files")));
        }
        return new PackedProgram(Map.of("filename", stem), Map.of());
    }

    public static Message nameOf(NamedFiles files) {
        return Message.of(
                "export.the-files",
                Messages.list(Stream.concat(files.input().stream(), files.output().stream())
                        .toList()));
    }

    /** The keys for the languages that have limits of their own. Hydro looks up a submission's whole key. */
    public static PackedProgram rates(Limits limits) {
        Map<String, Object> settings = new HashMap<>();
        Map.of("time_limit_rate", limits.timeRates(), "memory_limit_rate", limits.memoryRates())
                .forEach((key, rates) -> {
                    Map<String, Double> byKey = new TreeMap<>();
                    rates.forEach((extension, rate) ->
                            keysOf(extension.substring(1)).forEach(language -> byKey.put(language, rate)));
                    if (!byKey.isEmpty()) {
                        settings.put(key, byKey);
                    }
                });
        return new PackedProgram(settings, Map.of());
    }

    /** Hydro's key for a language, and those of its versions. */
    static List<String> keysOf(String language) {
        return switch (language) {
            case "cc" ->
                Stream.concat(
                                Stream.of("cc"),
                                Stream.of(98, 11, 14, 17, 20)
                                        .flatMap(year -> Stream.of("cc.cc" + year, "cc.cc" + year + "o2")))
                        .toList();
            case "py" -> List.of("py", "py.py3");
            case "kt" -> List.of("kt", "kt.jvm");
            default -> List.of(language);
        };
    }
}
