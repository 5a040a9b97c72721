package queens.spec.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.spec.Inputs;
import queens.spec.Spec;
import queens.spec.Specs;
import queens.spec.model.Num;
import queens.spec.model.Range;
import queens.spec.model.Variable;
import queens.support.Lists;
import queens.support.Resources;
import queens.testing.Needs;

class CppValidatorTest {
    private static final int DRAWN = 6;
    private static final int CHANGES = 25;
    private static final int LONGEST = 3000;
    private static final Pattern TOKEN = Pattern.compile("[^ \n]+");
    private static final List<String> ODD_TOKENS = List.of(
            "0",
            "-0",
            "1",
            "-1",
            "01",
            "+1",
            "1.",
            ".5",
            "1.0",
            "-0.0",
            "0.25",
            "1.2.3",
            "1e2",
            "-",
            "a",
            "L",
            "\u00E9",
            "1\0",
            "4611686018427387904",
            "-9223372036854775808",
            "18446744073709551617",
            "3215031751",
            "3825123056546413051",
            "4759123141",
            "18446744073709551557",
            "2047",
            "61");
    private static final List<String> ODD_SPACING = List.of("", " ", "  ", "\t", "\n", "\n\n", " \n", "\r\n");

    @TempDir
    static Path folder;

    private static final Map<String, Spec> specs = new LinkedHashMap<>();

    private record Trial(int group, String input) {}

    private record Answer(int status, String printed) {}

    /** One program holds all the specs, since compiling takes far longer than running. */
    @BeforeAll
    static void compileAll() throws Exception {
        Map<String, String> texts = Specs.all();
        texts.putAll(Specs.in(Resources.text(CppValidatorTest.class, "specs.txt")));
        StringBuilder source = new StringBuilder(CppValidator.runtime());
        StringJoiner readers = new StringJoiner(", ", "void (*readers[])() = {", "};\n");
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Spec spec = Specs.of(text.getValue());
            // A fault leaves the values that were read before it.
            String clearing = spec.text.layout().variables().stream()
                    .map(variable -> Expressions.name(variable) + ".clear(); ")
                    .collect(Collectors.joining());
            source.append("namespace spec" + specs.size() + " {\n" + ReaderCode.of(spec) + "void afresh() { " + clearing
                    + "readInput(); }\n}\n");
            readers.add("spec" + specs.size() + "::afresh");
            specs.put(text.getKey(), spec);
        }
        compile(
                "all",
                source + readers.toString() + Resources.text(CppValidatorTest.class, "driver.cpp"),
                "-std=c++11");
    }

    static Set<String> names() {
        return specs.keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void agreesWithOurReaderOnDrawnAndDamagedInputs(String name) throws Exception {
        Spec spec = specs.get(name);
        List<Inputs> groups = Specs.withSubtasks(spec);
        Random random = new Random(1);
        List<Trial> trials = new ArrayList<>();
        for (Inputs inputs : groups) {
            Specs.recipes(inputs, DRAWN).stream()
                    .flatMap(recipe -> inputs.draw(recipe).stream())
                    .map(drawn -> new String(drawn.bytes(), ISO_8859_1))
                    .distinct()
                    .forEach(drawn -> {
                        IntStream.range(0, groups.size()).forEach(group -> trials.add(new Trial(group, drawn)));
                        for (int i = 0; i < (drawn.length() <= LONGEST ? CHANGES : 2); i++) {
                            trials.add(new Trial(groups.indexOf(inputs), damaged(drawn, inputs, random)));
                        }
                    });
        }

        List<String> faults = faults(name, trials);

        assertThat(faults).hasSameSizeAs(trials).contains("").anyMatch(fault -> fault.contains("this breaks"));
        for (int i = 0; i < trials.size(); i++) {
            Trial trial = trials.get(i);
            byte[] input = trial.input().getBytes(ISO_8859_1);
            assertThat(faults.get(i).isEmpty())
                    .as("%s%n%s", trial, faults.get(i))
                    .isEqualTo(groups.get(trial.group()).reachedBy(input).isPresent());
        }
    }

    @Test
    void hugeVerticesAreToldApart() throws Exception {
        String edge = "1\n100000000000000000000 100000000000000000001\n";

        assertThat(faults("huge vertices", List.of(new Trial(0, edge)))).containsExactly("");
        assertThat(specs.get("huge vertices").inputs().reachedBy(edge.getBytes(UTF_8)))
                .isPresent();
    }

    @Test
    void theProgramFollowsTheIcpcConvention() throws Exception {
        compile(
                "one",
                CppValidator.forIcpc(Specs.of("main int\n\n1 ≤ main, int ≤ 100\nsubtask 40: int <= 10\nsubtask 60\n")),
                "-std=c++17");

        assertThat(run("5 11\n", "one")).isEqualTo(new Answer(42, ""));
        assertThat(run("5 11\n", "one", "--other", "--group", "2")).isEqualTo(new Answer(42, ""));
        assertThat(run("5 11\n", "one", "--testset", "tests", "--group", "1"))
                .isEqualTo(new Answer(43, "line 1, column 3: this breaks `int <= 10`\n"));
        assertThat(run("0 1\n", "one"))
                .isEqualTo(new Answer(43, "line 1, column 1: this breaks `1 ≤ main, int ≤ 100`\n"));
        assertThat(run("5 1\n\n", "one")).isEqualTo(new Answer(43, "line 2, column 1: expected the end of the file\n"));
        assertThat(run("5 1\n", "one", "--group", "3"))
                .isEqualTo(new Answer(2, "--group takes a number from 1 to 2\n"));
    }

    private static String damaged(String input, Inputs inputs, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(input).results().toList();
        MatchResult token = pick(tokens, random);
        String text = token.group();
        String before = input.substring(0, token.start());
        String after = input.substring(token.end());
        int lineStart = before.lastIndexOf('\n') + 1;
        int lineEnd = input.indexOf('\n', token.end()) + 1;
        Variable variable = pick(inputs.rules.layout.variables(), random);
        Range range = inputs.rules.ranges.of(variable);
        Num step = inputs.rules.domain(variable).step;
        return switch (random.nextInt(12)) {
            case 0 -> before + pick(ODD_TOKENS, random) + after;
            case 1 -> before + after.substring(1);
            case 2 -> before + text + " " + text + after;
            case 3 -> before + text + pick(ODD_SPACING, random) + after.substring(1);
            case 4 -> input.substring(0, lineStart) + input.substring(lineEnd);
            case 5 -> input.substring(0, lineEnd) + input.substring(lineStart);
            case 6 ->
                before
                        + pick(
                                List.of(
                                        range.low().minus(step),
                                        range.low(),
                                        range.high(),
                                        range.high().plus(step)),
                                random)
                        + after;
            case 7, 8 -> before + pick(tokens, random).group() + after;
            case 9 -> before + pick(List.of(text + text.charAt(0), text.substring(1), "-" + text), random) + after;
            default -> before + neighbour(text, random) + after;
        };
    }

    /** Drawn values are often at their bounds, so this is often just past one. */
    private static String neighbour(String token, Random random) {
        if (!token.matches("-?[\\d.]*\\d")) {
            return token.substring(1) + (char) (token.charAt(0) + 1);
        }
        BigDecimal number = new BigDecimal(token);
        return (random.nextBoolean() ? number.add(number.ulp()) : number.subtract(number.ulp())).toPlainString();
    }

    private static <T> T pick(List<T> list, Random random) {
        return list.get(random.nextInt(list.size()));
    }

    private static List<String> faults(String name, List<Trial> trials) throws Exception {
        int number = List.copyOf(specs.keySet()).indexOf(name);
        Answer answer = run(
                trials.stream()
                        .map(trial -> number + " " + trial.group() + " "
                                + trial.input().length() + "\n" + trial.input())
                        .collect(Collectors.joining()),
                "all");
        assertThat(answer.status()).as(answer.printed()).isZero();
        return answer.printed().lines().toList();
    }

    private static void compile(String name, String source, String standard) throws Exception {
        assertThat(run(
                        source,
                        Needs.program("g++").toString(),
                        standard,
                        "-Wall",
                        "-pedantic",
                        "-D_GLIBCXX_ASSERTIONS",
                        "-o",
                        name,
                        "-x",
                        "c++",
                        "-"))
                .isEqualTo(new Answer(0, ""));
    }

    private static Answer run(String input, String program, String... arguments) throws Exception {
        Process process = new ProcessBuilder(
                        Lists.concat(List.of(folder.resolve(program).toString()), List.of(arguments)))
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("input"), input, ISO_8859_1)
                        .toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Answer(process.waitFor(), printed);
    }
}
