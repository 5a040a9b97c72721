package queens.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.cli.Cli;
import queens.testing.Needs;

class PinsTest {
    static Set<String> pins() throws IOException {
        Set<String> names = new TreeSet<>();
        for (Release release : Release.all()) {
            names.addAll(release.namesIn("pins"));
        }
        return names;
    }

    /** Each pin is observed once, and held to every release that has it. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("pins")
    void everyReleasedLineStillHolds(String name, @TempDir Path work) throws IOException {
        if (!name.startsWith("suite-") && !name.equals("commands.txt")) {
            Needs.program("gcc");
        }
        if (name.startsWith("json-")) {
            Needs.that(Cli.HAS_SANDBOX, "the sandbox, which measures memory");
        }
        List<Release> releases = Release.all().stream()
                .filter(release -> Files.exists(release.file("pins/" + name)))
                .toList();

        List<String> observed = new Pins(releases.get(0), work).observe(name);

        for (Release release : releases) {
            assertThat(observed)
                    .as(release.toString())
                    .containsAll(release.lines("pins/" + name).stream()
                            .filter(line -> !line.endsWith(Pins.REQUIRED))
                            .toList());
        }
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
