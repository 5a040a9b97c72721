package queens.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import queens.cli.Cli;
import queens.testing.Needs;

class PinsTest {
    static List<Arguments> pins() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        for (Release release : Release.all()) {
            release.namesIn("pins").forEach(name -> cases.add(Arguments.of(release, name)));
        }
        return cases;
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("pins")
    void everyReleasedLineStillHolds(Release release, String name, @TempDir Path work) throws IOException {
        if (!name.startsWith("suite-") && !name.equals("commands.txt")) {
            Needs.program("gcc");
        }
        if (name.startsWith("json-")) {
            Needs.that(Cli.HAS_SANDBOX, "the sandbox, which measures memory");
        }
        List<String> promised = release.lines("pins/" + name).stream()
                .filter(line -> !line.endsWith(Pins.REQUIRED))
                .toList();

        assertThat(new Pins(release, work).observe(name)).isNotEmpty().containsAll(promised);
    }

    @ParameterizedTest
    @MethodSource("queens.cli.release.Release#all")
    void noReleasedCommandRequiresMoreThanItDid(Release release) throws IOException {
        List<String> released = release.lines("pins/commands.txt");

        assertThat(Pins.commands())
                .filteredOn(line -> line.endsWith(Pins.REQUIRED)
                        && released.contains(line.replaceFirst(" \\S+" + Pins.REQUIRED, "")))
                .isSubsetOf(released);
    }
}
