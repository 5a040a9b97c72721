package queens.workbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import queens.suite.Content;
import queens.suite.parts.Subtask;
import queens.suite.parts.Subtask.Rule;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;
import queens.workbench.export.program.Example;
import queens.workbench.export.program.IcpcPrograms;
import queens.workbench.export.program.PackedProgram;
import queens.workbench.export.program.PortableChecker;
import queens.workbench.export.program.PortableInteractor;
import queens.workbench.export.score.Scoring;
import queens.workbench.export.score.Shares;

/** The legacy Kattis layout, which verifyproblem knows, and DOMjudge's variant of it, which is always pass or fail. */
final class IcpcPackage {
    private static final int MIB = 1 << 20;
    private static final int USUAL_OUTPUT_BYTES = 8 * MIB;

    private final Parcel parcel;
    private final Optional<PortableInteractor> interactor;
    private final Consumer<Message> warn;
    private final PortableChecker checker;
    private final ZipContent archive = new ZipContent();
    private final Map<String, Map<String, Object>> groupSettings = new LinkedHashMap<>();
    private final Map<String, List<String>> testsDecidingFlags = new LinkedHashMap<>();

    private IcpcPackage(Parcel parcel, Consumer<Message> warn) throws IOException {
        this.parcel = parcel;
        this.warn = warn;
        interactor = parcel.interactor();
        checker = interactor.isPresent() ? IcpcPrograms.scorer(interactor.get()) : parcel.checker();
    }

    static Content kattis(Parcel parcel, Consumer<Message> warn) throws IOException {
        IcpcPackage icpc = new IcpcPackage(parcel, warn);
        ZipContent archive = icpc.common(parcel.statement.englishTitle(), icpc.scoring())
                // The format has no key for the time limit. BAPCtools and DOMjudge read this file, and problemtools
                // allows it.
                .add(".timelimit", parcel.limits.seconds() + "\n")
                .addAll("problem_statement/", parcel.statement.icpcFiles(warn));
        parcel.graders.icpc(warn).forEach((name, content) -> archive.add("include/" + name, content));
        if (parcel.examples.lacksAccepted()) {
            warn.accept(Message.of("export.needs-solution"));
        }
        icpc.addValidatorFlags();
        icpc.groupSettings.forEach(
                (folder, settings) -> archive.add(folder + "testdata.yaml", ZipContent.yaml(settings)));
        return parcel.packaging.isPresent()
                ? archive.add(
                        "input_validators/validate/validate.cpp",
                        parcel.packaging.get().validator())
                : archive.addAll("input_validators/", IcpcPrograms.validators(parcel.validators, parcel.spec, warn));
    }

    static Content domjudge(Parcel parcel, Consumer<Message> warn) throws IOException {
        if (parcel.scoring(loss -> {}).isPresent()) {
            warn.accept(Message.of(
                    "export.no-subtasks",
                    Messages.list(parcel.parts.subtasks().stream()
                            .map(subtask -> Excerpt.name(subtask.name()))
                            .toList())));
        }
        parcel.leaveOutValidators(warn);
        // PHP's reader of this file gives these characters a meaning. The name in problem.yaml is the one that is used.
        String name = parcel.statement.title().replaceAll("[\"\\\\$]", "");
        return new IcpcPackage(parcel, warn)
                .common(parcel.statement.title(), Optional.empty())
                .add("domjudge-problem.ini", "name = \"" + name + "\"\ntimelimit = " + parcel.limits.seconds() + "\n")
                .addAll("", parcel.statement.page(parcel.samples, warn));
    }

    static Stream<Example> examples(Parcel parcel, boolean scored) {
        return parcel.examples.all().stream()
                .filter(example -> scored || !example.folder().equals(Example.PARTIAL));
    }

    /** A checker's partial scores need a problem with scores, even if it has no subtasks. */
    private Optional<Scoring> scoring() throws IOException {
        Optional<Scoring> scoring = parcel.scoring(warn);
        if (scoring.isEmpty() && IcpcPrograms.writesScores(checker)) {
            Map<String, BigDecimal> weights = new LinkedHashMap<>();
            parcel.tests.forEach(test -> weights.put(test.name(), BigDecimal.ONE));
            scoring = Optional.of(Scoring.of(
                    List.of(new Subtask("all", BigDecimal.valueOf(Parcel.FULL_SCORE), Rule.SUM, weights, List.of())),
                    List.of(),
                    warn));
        }
        return scoring.map(subtasks -> subtasks.withoutDependencies().withEqualWeights());
    }

    private ZipContent common(String name, Optional<Scoring> scoring) throws IOException {
        PackedProgram program = interactor.isPresent()
                ? IcpcPrograms.interactor(interactor.get(), scoring.isPresent(), warn)
                : IcpcPrograms.checker(checker, scoring.isPresent(), warn);
        Map<String, Object> settings = ZipContent.map("name", name, "uuid", uuid());
        scoring.ifPresent(any -> settings.putAll(
                ZipContent.map("type", "scoring", "grading", ZipContent.map("show_test_data_groups", true))));
        settings.putAll(program.settings());
        Map<String, Object> limits = ZipContent.map("memory", parcel.limits.memoryMib());
        parcel.outputLimit(USUAL_OUTPUT_BYTES).ifPresent(bytes -> limits.put("output", (bytes - 1) / MIB + 1));
        settings.put("limits", limits);
        archive.addYaml("problem.yaml", parcel, settings);
        for (PackedTest test : parcel.tests) {
            if (test.sample()) {
                addTest("data/sample/", test);
            } else if (scoring.isEmpty()) {
                addTest("data/secret/" + groupInSource(test), test);
            }
        }
        if (scoring.isPresent()) {
            addGroups(scoring.get());
        }
        for (Example example : examples(parcel, scoring.isPresent()).toList()) {
            addExample(example);
        }
        return archive.addAll("output_validators/checker/", program.files());
    }

    private String uuid() throws IOException {
        ByteArrayOutputStream identity = new ByteArrayOutputStream();
        identity.writeBytes((parcel.mark.isEmpty() ? parcel.statement.title() : parcel.mark).getBytes(UTF_8));
        for (PackedTest test : parcel.tests) {
            // A setter's inputs may be large, so only their digests are kept.
            identity.writeBytes(
                    parcel.mark.isEmpty()
                            ? DigestUtils.sha256Hex(test.input().read()).getBytes(UTF_8)
                            : test.input().read());
        }
        return UUID.nameUUIDFromBytes(identity.toByteArray()).toString();
    }

    /** The folder that a setter's test had below {@code secret/}; a built-in problem's tests are laid out flat. */
    private String groupInSource(PackedTest test) {
        List<String> path = Names.parts(test.name());
        int group = path.indexOf("secret") + 1;
        return parcel.id.isEmpty() && group > 0 && group < path.size() - 1 ? plain(path.get(group)) + "/" : "";
    }

    private void addGroups(Scoring scoring) throws IOException {
        String range = "0 "
                + scoring.total()
                        .round(new MathContext(12))
                        .stripTrailingZeros()
                        .toPlainString();
        groupSettings.put(
                "data/", ZipContent.map("on_reject", "continue", "grader_flags", "ignore_sample", "range", range));
        if (parcel.sampleTests() > 0) {
            addGroupSettings(
                    "data/sample/",
                    parcel.tests.stream()
                            .filter(PackedTest::sample)
                            .map(PackedTest::name)
                            .toList(),
                    BigDecimal.ZERO,
                    BigDecimal.ZERO,
                    "sum");
        }
        groupSettings.put(
                "data/secret/",
                ZipContent.map(
                        "on_reject", "continue", "grader_flags", "first_error accept_if_any_accepted", "range", range));
        List<Subtask> groups = scoring.subtasks().stream()
                .filter(group -> group.points().signum() > 0
                        || !group.tests().keySet().stream()
                                .allMatch(test -> parcel.test(test).sample()))
                .toList();
        List<String> names = groups.stream().map(group -> plain(group.name())).toList();
        // Groups are judged in the order of their names.
        boolean inOrder = names.equals(names.stream().distinct().sorted().toList())
                && names.equals(names.stream().sorted(Names.NATURAL_ORDER).toList());
        for (int i = 0; i < groups.size(); i++) {
            Subtask group = groups.get(i);
            String number = String.format(Locale.ROOT, "%0" + ("" + groups.size()).length() + "d-", i + 1);
            String folder = "data/secret/" + (inOrder ? "" : number) + names.get(i) + "/";
            BigDecimal share = Scoring.shares(group).values().iterator().next();
            // A mean stays exact where a share of the points, such as a third, would not.
            boolean sum = group.rule() == Rule.SUM && share.scale() <= 6;
            String rule = group.rule() == Rule.SUM && !sum
                    ? "avg"
                    : group.rule().name().toLowerCase(Locale.ROOT);
            addGroupSettings(folder, group.tests().keySet(), sum ? share : group.points(), group.points(), rule);
            group.tests().keySet().forEach(test -> addTest(folder, parcel.test(test)));
            testsDecidingFlags.put(folder, List.copyOf(parcel.validatorFlags.decidingTests(group)));
        }
    }

    private void addGroupSettings(
            String folder, Collection<String> tests, BigDecimal each, BigDecimal points, String rule)
            throws IOException {
        boolean allOrNothing = rule.equals("min");
        Map<String, Object> settings = ZipContent.map(
                "on_reject",
                allOrNothing ? "break" : "continue",
                "accept_score",
                Shares.plain(each),
                "range",
                "0 "
                        + points.setScale(6, RoundingMode.CEILING)
                                .stripTrailingZeros()
                                .toPlainString(),
                "grader_flags",
                allOrNothing || points.signum() == 0 ? rule : rule + " accept_if_any_accepted");
        IcpcPrograms.groupFlags(checker, tests, each).ifPresent(flags -> settings.put("output_validator_flags", flags));
        groupSettings.put(folder, settings);
    }

    private void addValidatorFlags() {
        testsDecidingFlags.forEach((folder, tests) -> {
            Optional<String> flags = parcel.validatorFlags.sharedBy(tests);
            if (flags.isEmpty()) {
                warn.accept(Message.of("export.no-validator-arguments", folder));
            } else if (!flags.get().isEmpty()) {
                groupSettings
                        .computeIfAbsent(folder, any -> ZipContent.map())
                        .put("input_validator_flags", flags.get());
            }
        });
    }

    private void addTest(String folder, PackedTest test) {
        testsDecidingFlags.computeIfAbsent(folder, any -> new ArrayList<>()).add(test.name());
        archive.addTest(folder + test.number(), ".ans", test);
        if (!test.purpose().isEmpty()) {
            archive.add(folder + test.number() + ".desc", test.purpose() + "\n");
        }
    }

    private void addExample(Example example) throws IOException {
        String path = "submissions/" + example.folder() + "/" + example.name();
        boolean java = example.language().equals("java");
        boolean imported = example.files().size() == 1 && parcel.graders.importsSolution(example.language());
        boolean main = java && example.asOneFile().isPresent();
        example.files().forEach((file, text) -> {
            String name = main ? "Main.java" : imported ? "solution" + Names.extension(file) : file;
            archive.add(
                    example.files().size() > 1 || java || imported ? path + "/" + name : path + Names.extension(file),
                    text);
        });
    }

    /** A folder's name that the format allows, from the last part of a group's. */
    private static String plain(String name) {
        String plain = Names.fileName(name).replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^[-_]|[-_]$", "");
        return plain.matches("[A-Za-z].*") ? plain : "group" + plain;
    }
}
