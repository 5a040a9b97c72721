package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import picocli.CommandLine.Model.CommandSpec;
import queens.checker.Judge;
import queens.checker.JudgeSettings;
import queens.cli.terminal.Terminal;

/** Runs a command in this process. */
public record Cli(int status, String out, String err) {
    public static final boolean HAS_SANDBOX = hasSandbox();

    /** For a program that does real work and is not meant to run out of time, however slow or busy the machine is. */
    public static final String AMPLE_TIME = "--time-limit=60";

    /** For a hack that ends by itself, long before this. */
    public static final String AMPLE_SEARCH = "--time=600";

    private static boolean hasSandbox() {
        try (var judge = Judge.open(JudgeSettings.defaults())) {
            return judge.isConfined();
        } catch (IOException e) {
            return false;
        }
    }

    public static Cli run(Object... arguments) {
        return withInput("", arguments);
    }

    /** A command that judges, confined wherever that is possible. */
    public static Cli judge(Object... arguments) {
        return run(Stream.concat(Stream.of(arguments), HAS_SANDBOX ? Stream.of() : Stream.of("--no-sandbox"))
                .toArray());
    }

    public static Cli withInput(String input, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.run(
                new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, Terminal.Screen.NONE),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Every command and option, as the parser knows them. */
    public static CommandSpec grammar() {
        var unused = new ByteArrayOutputStream();
        return Main.commandLine(
                        new Terminal(new ByteArrayInputStream(new byte[0]), unused, unused, Terminal.Screen.NONE))
                .getCommandSpec();
    }

    /** Standard output, after a check of the exit code. */
    public String expect(int expected) {
        assertThat(status).as(out + err).isEqualTo(expected);
        return out;
    }

    /** Standard error, after a check that the request was refused cleanly. */
    public String refusal() {
        assertThat(expect(2)).isEmpty();
        assertThat(err).doesNotContain("\tat ");
        return err;
    }

    public List<Map<String, String>> csv(int expected) throws IOException {
        return CSVParser.parse(
                        expect(expected),
                        CSVFormat.DEFAULT.builder().setHeader().get())
                .stream()
                .map(CSVRecord::toMap)
                .toList();
    }
}
