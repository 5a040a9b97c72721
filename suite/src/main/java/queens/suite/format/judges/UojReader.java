package queens.suite.format.judges;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.suite.TestCase;
import queens.suite.format.Layout;
import queens.suite.format.Needs;
import queens.suite.format.Programs;
import queens.suite.format.Scores;
import queens.suite.format.Settings;
import queens.suite.format.StatedLimits;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Compare;
import queens.suite.parts.GraderCode;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.Subtask;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.InvalidValueException;
import queens.support.text.Excerpt;

/** Reads a UOJ problem, whose {@code problem.conf} is pairs of words. A key with a number, such as {@code time_limit_3}, beats the one without. */
public final class UojReader {
    public static final String FILE = "problem.conf";

    private static final int MOST_TESTS = 100_000;
    private static final BigDecimal EXTRA_TEST_PENALTY = BigDecimal.valueOf(3);
    private static final Pattern OWN_KEY = Pattern.compile("(?m)^\\h*+(use_builtin_judger|n_tests)\\s");
    private static final Pattern HARMLESS = Pattern.compile(
            "show_(in|out|res)|validate_input_before_test|\\A\\w+_unit_name|(checker|validator|interactor|standard|judger)_(time|memory|output)_limit(_\\d+)?");

    private final Layout layout;
    private final Map<String, String> conf = new LinkedHashMap<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> allOrNothing = new HashSet<>();

    private UojReader(Layout layout) throws IOException {
        this.layout = layout;
        Content file = layout.file(FILE).orElseThrow().content();
        layout.origins().addFile(Part.SUBTASKS, file);
        String[] words = file.text().strip().split("\\s++", -1);
        for (int i = 0; i + 1 < words.length; i += 2) {
            conf.put(words[i], words[i + 1]);
        }
    }

    public static boolean isUoj(FileTree.Entry file) throws IOException {
        return OWN_KEY.matcher(file.content().text()).find();
    }

    public static void read(Layout layout) throws IOException {
        UojReader reader = new UojReader(layout);
        layout.refuseIf(!reader.isOn("use_builtin_judger"), Message.of("package.own-judge", "judger"));
        layout.refuseIf(reader.isOn("submit_answer"), Message.of("package.judging-type", "submit_answer"));
        for (String key : List.of("token", "readable_1")) {
            layout.refuseIf(reader.conf.containsKey(key), Message.of("package.setting", key));
        }
        List<String> tests = reader.readTests("", reader.count("n_tests", 10, MOST_TESTS), 0);
        List<String> extra = reader.readTests(
                "ex_", reader.count("n_ex_tests", 0, MOST_TESTS), reader.count("n_sample_tests", 0, MOST_TESTS));
        reader.readScores(tests);
        if (!extra.isEmpty()) {
            layout.parts()
                    .subtasks
                    .add(Scores.together("extra", BigDecimal.ZERO, Subtask.Rule.MIN, extra, List.of())
                            .withPenalty(EXTRA_TEST_PENALTY));
        }
        reader.readPrograms();
        layout.harmless("download/.*|download\\.zip|require/.*|Makefile|chk|val|std|interactor");
        reader.conf.keySet().stream()
                .filter(key ->
                        !reader.used.contains(key) && !HARMLESS.matcher(key).matches())
                .forEach(key -> layout.leftOver(key + " (" + FILE + ")"));
    }

    private List<String> readTests(String prefix, int count, int samples) throws RequestException {
        List<String> names = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            int number = prefix.isEmpty() ? i : -i;
            String input = prefix + text("input_pre", "input") + i + "." + text("input_suf", "txt");
            String answer = prefix + text("output_pre", "output") + i + "." + text("output_suf", "txt");
            String name = layout.nameListed(input);
            layout.add(new TestCase(
                    name,
                    i <= samples,
                    layout.listed(layout.file(input), input),
                    layout.listed(layout.file(answer), answer)));
            names.add(name);
            StatedLimits limits = layout.stated().forTest(name);
            limits.timeLimit(Settings.parseNumber(text("time_limit", number, "1")));
            limits.memoryLimit(Settings.parseNumber(text("memory_limit", number, "256")));
            limits.outputLimit(Settings.parseNumber(text("output_limit", number, "64")) * (1 << 20));
        }
        return names;
    }

    private void readScores(List<String> tests) {
        int count = count("n_subtasks", 0, tests.size());
        List<Subtask> subtasks = layout.parts().subtasks;
        if (count == 0) {
            // UOJ rounds the shares down, and gives 100 all the same if every test passes.
            String share = Scores.share(Scores.HUNDRED, tests.size()).toPlainString();
            Map<String, BigDecimal> points = new LinkedHashMap<>();
            tests.forEach(test -> points.put(test, Scores.parse(text("point_score", points.size() + 1, share))));
            subtasks.add(Scores.sum("1", points, List.of()));
        }
        int start = 0;
        for (int number = 1; number <= count; number++) {
            String type = text("subtask_type", number, "packed");
            layout.refuseIf(!type.matches("packed|min"), Message.of("package.scoring-rule", "" + number));
            boolean packed = type.equals("packed");
            int stated = count("subtask_end_" + number, 0, tests.size());
            int end = count == 1 && packed ? tests.size() : Math.max(start, stated);
            Set<String> own = new LinkedHashSet<>(tests.subList(start, end));
            start = end;
            List<String> requires = dependencies(number);
            if (packed) {
                allOrNothing.addAll(own);
            } else {
                // Such a subtask is never skipped. It starts from the lowest score in those of its kind that it depends
                // on.
                requires.stream()
                        .map(Integer::parseInt)
                        .filter(earlier ->
                                text("subtask_type", earlier, "packed").equals("min"))
                        .forEach(earlier ->
                                own.addAll(subtasks.get(earlier - 1).tests().keySet()));
            }
            BigDecimal points = Scores.parse(text(
                    "subtask_score", number, Scores.share(Scores.HUNDRED, count).toPlainString()));
            subtasks.add(Scores.together("" + number, points, Subtask.Rule.MIN, own, packed ? requires : List.of()));
        }
    }

    private List<String> dependencies(int subtask) {
        List<String> stated = new ArrayList<>();
        String one = text("subtask_dependence", subtask, "none");
        if (one.equals("many")) {
            for (int i = 1;
                    !text("subtask_dependence_" + subtask + "_" + i, "0").equals("0");
                    i++) {
                stated.add(text("subtask_dependence_" + subtask + "_" + i, "0"));
            }
        } else if (!one.matches("none|0")) {
            stated.add(one);
        }
        for (String earlier : stated) {
            if (!earlier.matches("[1-9]\\d{0,5}") || Integer.parseInt(earlier) >= subtask) {
                throw new InvalidValueException(
                        Message.of("package.unknown-subtask", "" + subtask, Excerpt.name(earlier)));
            }
        }
        return stated;
    }

    private void readPrograms() throws RequestException {
        String stock = text("use_builtin_checker", "");
        Optional<FileTree.Entry> source = layout.file("chk.cpp");
        if (isOn("interaction_mode")) {
            SetterProgram interactor = Programs.ofFile(layout, layout.programFile("interactor.cpp"));
            layout.parts().interaction = Optional.of(new Interaction(Interaction.Style.HYDRO, interactor, Map.of()));
        } else if (stock.equals("bcmp")) {
            Compare.EXACT.applyTo(layout.parts());
        } else if (!stock.isEmpty()) {
            layout.parts().checker = stock.equals("wcmp") ? CheckerSpec.TOKENS : new CheckerSpec.Stock(stock);
        } else if (source.isPresent()) {
            CheckerSpec checker = new CheckerSpec.Custom(
                    CheckerSpec.Convention.TESTLIB, Programs.ofFile(layout, source.get()), Map.of());
            Map<String, CheckerSpec> byTest = new LinkedHashMap<>();
            layout.tests()
                    .forEach(test -> byTest.put(
                            test.name(),
                            allOrNothing.contains(test.name())
                                    ? Programs.withOption(checker, CheckerSpec.WHOLE_POINTS, "1")
                                    : checker));
            layout.checkers(byTest);
        } else {
            layout.refuseIf(true, Needs.ABSENT_CHECKER);
        }
        layout.file("val.cpp").ifPresent(file -> layout.parts().validators.add(Programs.ofFile(layout, file)));
        layout.file("std.cpp").ifPresent(file -> layout.addExample("accepted/std.cpp", file));
        readRequired();
    }

    /** What is in require/ lies beside each submission. With an implementer, that one's source is built with it. */
    private void readRequired() {
        List<FileTree.Entry> files = layout.filesIn("require/");
        files.forEach(file ->
                layout.refuseIf(!Programs.isCode(file.name()), Message.of("package.file-at-run-time", file.name())));
        if (isOn("with_implementer")) {
            layout.refuseIf(files.isEmpty(), Message.of("package.setting", "with_implementer"));
            layout.parts().graders = GraderCode.of(files);
        } else if (!files.isEmpty()) {
            layout.parts().graders = List.of(new GraderCode(Set.of(), files, "", ""));
        }
    }

    private boolean isOn(String key) {
        return text(key, "").equals("on");
    }

    private int count(String key, int usual, int most) {
        String text = text(key, "" + usual);
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) > most) {
            throw new InvalidValueException(Message.of("package.bad-count", key, 0, most, Excerpt.name(text)));
        }
        return Integer.parseInt(text);
    }

    private String text(String key, int number, String usual) {
        return text(key + "_" + number, text(key, usual));
    }

    private String text(String key, String usual) {
        used.add(key);
        return conf.getOrDefault(key, usual);
    }
}
