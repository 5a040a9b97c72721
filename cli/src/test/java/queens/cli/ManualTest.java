package queens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;

/** The manual's links lead somewhere, and its reference has every option. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s#]*)(?:#([^)\\s]+))?\\)");

    static List<Path> pages() throws IOException {
        try (var top = Files.list(Fixtures.ROOT);
                var docs = Files.walk(Fixtures.ROOT.resolve("docs"));
                var benchmarks = Files.walk(Fixtures.ROOT.resolve("benchmarks"))) {
            return Stream.of(top, docs, benchmarks)
                    .flatMap(files -> files)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        var broken = new ArrayList<String>();
        for (var link : LINK.matcher(prose(page))
                .results()
                .filter(found -> !found.group(1).contains("://"))
                .toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            if (!Files.exists(target)
                    || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                broken.add(link.group());
            }
        }
        return broken;
    }

    private static String prose(Path page) throws IOException {
        return Files.readString(page).replaceAll("(?ms)^```.*?^```", "");
    }

    /** As GitHub makes them of headings. */
    private static List<String> anchors(Path page) throws IOException {
        return prose(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkResolves(Path page) throws IOException {
        assertThat(brokenLinks(page)).isEmpty();
    }

    @Test
    void aLinkToAMissingPageOrHeadingIsNoticed(@TempDir Path dir) throws IOException {
        Path page = Files.writeString(
                dir.resolve("a.md"), "# Late `work`\n[a](#late-work) [b](a.md#early-work) [c](b.md)\n");
        assertThat(brokenLinks(page)).containsExactly("](a.md#early-work)", "](b.md)");
    }

    @Test
    void theReadmeLinksToEveryPage() throws IOException {
        assertThat(Fixtures.ROOT.resolve("README.md"))
                .content(UTF_8)
                .contains(pages().stream()
                        .filter(page -> page.getParent().equals(Fixtures.ROOT.resolve("docs")))
                        .map(page -> "(docs/" + page.getFileName() + ")")
                        .toList());
    }

    @Test
    void theReferenceNamesEveryOption() throws IOException {
        var options = Cli.grammar().subcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().options().stream())
                .filter(option -> !option.hidden() && !option.usageHelp() && !option.versionHelp())
                .map(option -> option.longestName())
                .collect(Collectors.toSet());
        var named = Pattern.compile("--[a-z-]*[a-z]")
                .matcher(Files.readString(Fixtures.ROOT.resolve("docs/reference.md")))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(named).containsAll(options);
    }
}
