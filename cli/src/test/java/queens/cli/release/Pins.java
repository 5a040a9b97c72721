package queens.cli.release;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import queens.cli.Cli;
import queens.testing.Fixtures;

/**
 * What scripts rely on, observed through the command line. Each line is one promise, worded so that an addition only
 * adds lines. The same code observes a release and the current build.
 */
final class Pins {
    /** Marks a demand on the user, not a promise: such a line may go, but not come. */
    static final String REQUIRED = " is required";

    private interface Probe {
        List<String> lines() throws IOException;
    }

    private final Map<String, Probe> probes = new TreeMap<>();
    private final Path work;
    private final Path suite;

    Pins(Release release, Path work) throws IOException {
        this.work = work;
        suite = release.unpackSuite(work.resolve("suite"));
        Fixtures.write(
                work,
                "right.c",
                Programs.RIGHT,
                "wrong.c",
                Programs.UNORDERED,
                "broken.c",
                "int main(void) { return }\n",
                "class/1001.c",
                Programs.RIGHT,
                "class/1002.c",
                Programs.UNORDERED,
                "class/stranger.c",
                Programs.RIGHT,
                "roster.csv",
                "id,name\n1001,Ann\n1002,Bo\n1003,Cy\n",
                "board.in",
                Fixtures.OPEN_4,
                "bad.in",
                "4\n1 1\n",
                "stale/1.in",
                Fixtures.OPEN_4,
                "stale/1.ans",
                "3\n",
                "stale/2.in",
                Fixtures.BLOCKED_4,
                "stale/2.ans",
                "0\n",
                "stale/suite.properties",
                "format=1\nproblem=2n-queens\nmax_n=5\ntime_limit_seconds=1\nmemory_limit_mib=512\n",
                "stale/submissions/accepted/wrong.c",
                Programs.UNORDERED,
                "absent.properties",
                "c.tool = no-such-compiler\n");
        // A stray copy, so that each report has a warning.
        Fixtures.write(work, "stale/1(1).in", Fixtures.OPEN_4);
        probes.put("commands.txt", Pins::commands);
        probes.put("exit-codes.txt", this::exitCodes);
        for (String command : List.of("check", "grade", "verify")) {
            probes.put("csv-" + command + ".txt", () -> columns(command));
            probes.put("json-" + command + ".txt", () -> fields(command));
        }
        for (String problem : List.of("2n-queens", "n-queens")) {
            for (int seed : List.of(1, 7, 2024)) {
                probes.put("suite-" + problem + "-seed-" + seed + ".txt", () -> hashes(problem, seed));
            }
        }
    }

    Set<String> names() {
        return probes.keySet();
    }

    List<String> observe(String name) throws IOException {
        return probes.get(name).lines();
    }

    static List<String> commands() {
        Set<String> lines = new TreeSet<>();
        describe("queens", Cli.grammar(), lines);
        return List.copyOf(lines);
    }

    private static void describe(String name, CommandSpec command, Set<String> lines) {
        lines.add(name);
        command.options().forEach(option -> {
            Stream.of(option.names()).forEach(alias -> describe(name + " " + alias, option, lines));
        });
        command.positionalParameters()
                .forEach(parameter ->
                        describe(name + " parameter-" + parameter.index().min(), parameter, lines));
        command.subcommands().forEach((word, line) -> describe(name + " " + word, line.getCommandSpec(), lines));
    }

    private static void describe(String name, ArgSpec argument, Set<String> lines) {
        for (int count = argument.arity().min();
                count <= Math.min(argument.arity().max(), 2);
                count++) {
            lines.add(name + " takes " + count);
        }
        if (argument.isMultiValue()) {
            lines.add(name + " repeats");
        }
        if (argument.required()) {
            lines.add(name + REQUIRED);
        }
        if (argument.completionCandidates() != null) {
            argument.completionCandidates().forEach(value -> lines.add(name + " accepts " + value));
        }
    }

    private List<String> columns(String command) {
        String header = report(command, suite, "--csv").lines().findFirst().orElse("");
        List<String> lines = new ArrayList<>();
        for (String column : header.split(",", -1)) {
            lines.add((lines.size() + 1) + " " + column);
        }
        return lines;
    }

    /** Both a sound and a faulty suite, so that every list has an item and every field a value somewhere. */
    private List<String> fields(String command) {
        Set<String> lines = new TreeSet<>();
        for (Path tests : List.of(suite, work.resolve("stale"))) {
            JsonElement report = JsonParser.parseString(report(command, tests, "--json"));
            lines.add("$.format_version = " + report.getAsJsonObject().get("format_version"));
            fields("$", report, lines);
        }
        return List.copyOf(lines);
    }

    private static void fields(String path, JsonElement value, Set<String> lines) {
        // A null promises only that the field is there.
        lines.add(path);
        if (value.isJsonObject()) {
            lines.add(path + " object");
            value.getAsJsonObject().asMap().forEach((key, inner) -> fields(path + "." + key, inner, lines));
        } else if (value.isJsonArray()) {
            lines.add(path + " array");
            value.getAsJsonArray().forEach(item -> fields(path + "[]", item, lines));
        } else if (value instanceof JsonPrimitive simple) {
            lines.add(path + (simple.isBoolean() ? " boolean" : simple.isNumber() ? " number" : " string"));
        }
    }

    private String report(String command, Path tests, String option) {
        Cli result = switch (command) {
            case "check" ->
                Cli.judge(command, at("right.c"), at("wrong.c"), at("broken.c"), "--tests", tests, option, "-");
            case "grade" ->
                Cli.judge(command, at("class"), "--roster", at("roster.csv"), "--tests", tests, option, "-");
            default -> Cli.judge(command, tests, option, "-");
        };
        if (result.status() > 1) {
            throw new AssertionError(result.err());
        }
        return result.out();
    }

    private List<String> exitCodes() throws IOException {
        Path absent = at("absent.properties");
        Map<String, Cli> runs = new TreeMap<>();
        runs.put("help", Cli.run("--help"));
        runs.put("version", Cli.run("--version"));
        runs.put("an unknown command", Cli.run("no-such-command"));
        runs.put("an unknown option", Cli.run("solve", "--no-such-option"));
        runs.put("check a right program", Cli.judge("check", at("right.c"), "--tests", suite));
        runs.put("check a wrong program", Cli.judge("check", at("wrong.c"), "--tests", suite));
        runs.put("check a program that does not build", Cli.judge("check", at("broken.c"), "--tests", suite));
        runs.put("check a missing file", Cli.judge("check", at("missing.c"), "--tests", suite));
        runs.put("check with no tests", Cli.judge("check", at("right.c"), "--tests", at("class")));
        runs.put("check with no compiler", Cli.judge("check", at("right.c"), "--tests", suite, "--languages", absent));
        runs.put("grade a class with a wrong program", Cli.judge("grade", at("class"), "--tests", suite));
        runs.put("grade with no compiler", Cli.judge("grade", at("class"), "--tests", suite, "--languages", absent));
        runs.put("hack a wrong program", Cli.judge("hack", at("wrong.c"), "--max-n", 4, Cli.AMPLE_SEARCH));
        runs.put("hack a right program", Cli.judge("hack", at("right.c"), "--max-n", 1, "--time", 1));
        runs.put("solve a board", Cli.run("solve", at("board.in")));
        runs.put("solve an unreadable board", Cli.run("solve", at("bad.in")));
        runs.put("solve past the size limit", Cli.run("solve", "--size", 99));
        runs.put("generate a board", Cli.run("generate", "--family", "open", "--size", 4));
        runs.put("generate into a folder that has files", Cli.run("generate", "--out", at("class")));
        runs.put("validate a canonical input", Cli.run("validate", at("board.in")));
        runs.put("validate a bad input", Cli.run("validate", at("bad.in")));
        runs.put("regenerate --check right answers", Cli.run("regenerate", suite, "--check"));
        runs.put("regenerate --check a stale answer", Cli.run("regenerate", at("stale"), "--check"));
        Fixtures.write(
                at("ample"),
                "languages.properties",
                "c.time_factor=60\ncpp.time_factor=60\njava.time_factor=60\npython.time_factor=60");
        runs.put(
                "verify the built-in suite",
                Cli.judge("verify", "--problem", "n-queens", "--languages", at("ample/languages.properties")));
        runs.put("verify a faulty suite", Cli.judge("verify", at("stale")));
        runs.put("export a suite", Cli.run("export", suite, "--format", "icpc", "--out", at("good.zip")));
        runs.put("export a stale answer", Cli.run("export", at("stale"), "--format", "icpc", "--out", at("stale.zip")));
        return runs.entrySet().stream()
                .map(run -> run.getKey() + ": " + run.getValue().status())
                .toList();
    }

    private List<String> hashes(String problem, int seed) throws IOException {
        Path out = at(problem + "-" + seed);
        Cli result = Cli.run("generate", "--problem", problem, "--seed", seed, "--out", out);
        if (result.status() != 0) {
            throw new AssertionError(result.err());
        }
        return Fixtures.snapshot(out).entrySet().stream()
                .map(file ->
                        Release.sha256(file.getValue().getBytes(StandardCharsets.ISO_8859_1)) + "  " + file.getKey())
                .toList();
    }

    private Path at(String name) {
        return work.resolve(name);
    }
}
