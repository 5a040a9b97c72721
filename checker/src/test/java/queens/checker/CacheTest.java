package queens.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.testing.Fixtures;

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
        try (var one = new Cache(dir);
                var two = new Cache(dir)) {
            Path first = one.publish("k", "key", Fixtures.write(one.newScratch(), "f", "one"));
            assertThat(two.publish("k", "key", Fixtures.write(two.newScratch(), "f", "two")))
                    .isEqualTo(first);
            assertThat(first.resolve("f")).hasContent("one");
        }
    }

    @Test
    void pruningDropsTheOldestButNothingInUse() throws IOException {
        try (var cache = new Cache(dir)) {
            for (int hours : new int[] {0, 2, 3}) {
                Path entry = cache.publish("k", "" + hours, Fixtures.write(cache.newScratch(), "f", new byte[100]));
                Files.setLastModifiedTime(entry, FileTime.from(Instant.now().minus(Duration.ofHours(hours))));
            }
            cache.prune(250, 10);
            assertThat(dir.resolve("entries").toFile().list()).hasSize(2);
            cache.prune(0, 0);
            assertThat(Stream.of("0", "2", "3")
                            .filter(key -> cache.find("k", key).isPresent()))
                    .containsExactly("0");
        }
    }
}
