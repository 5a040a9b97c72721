package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.cache.Cache;
import queens.checker.compare.Comparison;
import queens.testing.Fixtures;
import queens.testing.Needs;

class CacheTest {
    @TempDir
    Path dir;

    private Path folderOf(JudgeSettings settings, String name, String code) throws IOException {
        try (var judge = Judge.open(settings.withCache(dir.resolve("cache")))) {
            return Judging.built(judge, Judging.c(name, code)).launch().folder();
        }
    }

    @Test
    void aBuildIsFoundAgainBySourceAndFlagsAlone() throws IOException {
        var settings = JudgeSettings.defaults().withSandbox(false);
        Path first = folderOf(settings, "a.c", "");
        var built = Files.getLastModifiedTime(first.resolve(".log"));
        assertThat(folderOf(settings, "b.c", "")).isEqualTo(first);
        assertThat(Files.getLastModifiedTime(first.resolve(".log"))).isEqualTo(built);
        assertThat(folderOf(settings, "a.c", ";")).isNotEqualTo(first);
        var otherFlags = Languages.load(Files.writeString(dir.resolve("l"), "c.flags=-O0"));
        assertThat(folderOf(settings.withLanguages(otherFlags), "a.c", "")).isNotEqualTo(first);
        assertThat(dir.resolve("cache/work")).isEmptyDirectory();
    }

    @Test
    void twoJudgesMayPublishTheSameEntry() throws IOException {
        try (var one = new Cache(Optional.of(dir));
                var two = new Cache(Optional.of(dir))) {
            Path first = one.publish("k", "key", Fixtures.write(one.newScratch(), "f", "one"));
            assertThat(two.publish("k", "key", Fixtures.write(two.newScratch(), "f", "two")))
                    .isEqualTo(first);
            assertThat(first.resolve("f")).hasContent("one");
        }
    }

    @Test
    void pruningDropsTheOldestButNothingInUse() throws IOException {
        try (var cache = new Cache(Optional.of(dir))) {
            for (int hours : new int[] {0, 2, 3}) {
                Path entry = cache.publish("k", "" + hours, Fixtures.write(cache.newScratch(), "f", new byte[100]));
                Files.setLastModifiedTime(entry, FileTime.from(Instant.now().minus(Duration.ofHours(hours))));
            }
            cache.prune(dir.resolve("entries"), 20_000, 10);
            assertThat(dir.resolve("entries").toFile().list()).hasSize(2);
            cache.prune(dir.resolve("entries"), 0, 0);
            assertThat(Stream.of("0", "2", "3")
                            .filter(key -> cache.find("k", key).isPresent()))
                    .containsExactly("0");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.c,program,delete",
        "a.c,program,truncate",
        "a.c,program,chmod",
        "a.c,.standard,delete",
        "a.py,queens_source_1.py,truncate",
        "a.c,launcher,truncate"
    })
    void aDamagedEntryIsBuiltAgain(String source, String file, String damage) throws IOException {
        Judging.needsToolFor(source);
        Needs.that(Judging.hasSandbox(), "the sandbox");
        var program =
                source.endsWith(".c") ? Judging.c(source, "puts(\"ok\");") : Submission.ofText(source, "print('ok')");
        var settings = JudgeSettings.defaults().withCache(dir);
        try (var judge = Judge.open(settings)) {
            Judging.built(judge, program);
        }
        try (var files = Files.walk(dir)) {
            Path victim = files.filter(path -> path.endsWith(file)).findAny().orElseThrow();
            switch (damage) {
                case "delete" -> Files.delete(victim);
                case "truncate" -> Files.write(victim, Arrays.copyOf(Files.readAllBytes(victim), 5));
                default -> victim.toFile().setExecutable(false, false);
            }
        }
        try (var judge = Judge.open(settings)) {
            assertThat(Judging.run(judge, program, Judging.LIMITS).verdict()).isEqualTo(Verdict.AC);
        }
    }

    @Test
    void aBuildThatVanishesWhileInUseIsTheJudgesError() throws IOException {
        Needs.program("python3");
        try (var judge = Judge.open(Judging.settings().withCache(dir))) {
            var program = Judging.built(judge, Submission.ofText("a.py", "print('ok')"));
            Files.delete(program.launch().folder().resolve("queens_source_1.py"));
            var result = judge.run(program, Judging.test("", "ok"), Judging.LIMITS, Comparison.TOKENS);
            assertThat(result.verdict()).isEqualTo(Verdict.JE);
            assertThat(result.why().toString()).contains("deleted or changed");
        }
    }

    @Test
    void deletingFollowsNoLink() throws IOException {
        Needs.posix();
        Path kept = Fixtures.write(dir.resolve("kept"), "f", "text");
        Path doomed = Fixtures.write(dir.resolve("doomed"), "sub/g", "");
        Files.createSymbolicLink(doomed.resolve("sub/link"), kept);
        Cache.delete(Files.createSymbolicLink(dir.resolve("link"), kept));
        Cache.delete(doomed);
        assertThat(dir.toFile().list()).containsExactly("kept");
        assertThat(kept.resolve("f")).hasContent("text");
    }
}
