package queens.workbench.grade.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Build;
import queens.checker.Languages;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.support.message.Messages;
import queens.testing.Fixtures;
import queens.workbench.grade.attempt.Starter;

/** On the model-written programs of benchmarks/programs, where a copy is named after its original. */
class SimilarityTest {
    private static List<String> flagged(List<Path> files) throws IOException {
        return flagged(files, List.of(), false);
    }

    private static List<String> flagged(List<Path> files, List<Path> starter, boolean partners) throws IOException {
        var builds = new ArrayList<Optional<Build>>();
        for (Path file : files) {
            builds.add(Optional.of(new Build(
                    Verdict.AC,
                    Languages.builtIn().of(file.toString()),
                    Messages.NONE,
                    "",
                    List.of(),
                    Messages.NONE,
                    "",
                    Submission.of(file).files())));
        }
        return Similarity.among(
                        builds, Starter.read(starter, Languages.builtIn()).sources(), (one, other) -> partners)
                .stream()
                .map(pair -> stem(files.get(pair.one())) + " " + stem(files.get(pair.other())))
                .toList();
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("(_copy)?\\..*", "");
    }

    private static List<Path> programs(String folder) throws IOException {
        try (var files = Files.list(Fixtures.ROOT.resolve("benchmarks/programs").resolve(folder))) {
            return new ArrayList<>(files.sorted().toList());
        }
    }

    /** Two of the textbook set's honest pairs differ only in their names and layout. */
    @ParameterizedTest
    @CsvSource({"varied,19,0", "textbook,20,4"})
    void disguisedCopiesAreFoundAndFewHonestPairsAre(String set, int leastCopies, int mostHonest) throws IOException {
        var pairs = flagged(programs(set)).stream()
                .map(pair -> new TreeSet<>(List.of(pair.split(" "))))
                .distinct()
                .collect(Collectors.partitioningBy(pair -> pair.size() == 1));
        assertThat(pairs.get(true)).hasSizeGreaterThanOrEqualTo(leastCopies);
        assertThat(pairs.get(false)).hasSizeLessThanOrEqualTo(mostHonest);
    }

    @Test
    void aRingOfCopiesIsFoundButWhatMostOfTheClassHasIsNot() throws IOException {
        var programs = programs("varied");
        programs.removeIf(file -> file.toString().contains("_copy"));
        programs.addAll(Collections.nCopies(5, programs.get(0)));
        assertThat(flagged(programs)).contains("h5_01 h5_01");
        programs.addAll(Collections.nCopies(50, programs.get(0)));
        assertThat(flagged(programs)).doesNotContain("h5_01 h5_01");
    }

    @Test
    void starterCodeAndPartnersAreNoCopies() throws IOException {
        var twice = Collections.nCopies(2, programs("varied").get(0));
        assertThat(flagged(twice)).hasSize(1);
        assertThat(flagged(twice, twice, false)).isEmpty();
        assertThat(flagged(twice, List.of(), true)).isEmpty();
    }
}
