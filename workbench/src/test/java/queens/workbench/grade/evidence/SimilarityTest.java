package queens.workbench.grade.evidence;

import java.util.ArrayList;
import queens.checker.Build;
import java.util.Collections;
import java.util.stream.Collectors;
import java.nio.file.Files;
import queens.testing.Fixtures;
import java.io.IOException;
import queens.checker.Languages;
import java.util.List;
import java.util.Optional;
import java.nio.file.Path;
import queens.checker.Submission;
import org.junit.jupiter.api.Test;
import queens.checker.Verdict;
import static org.assertj.core.api.Assertions.assertThat;

/** On the model-written programs of benchmarks/programs, where a copy is named after its original. */
class SimilarityTest {
private static List<String> flagged(List<Path> files) throws IOException {
var builds = new ArrayList<Optional<Build>>();
for (Path file : files) {
builds.add(Optional.of(new Build(Verdict.AC, Languages.builtIn().of(file.toString()), "", "", List.of(), "", "", Submission.of(file).files())));
}
return Similarity.among(builds).stream().map(pair -> stem(files.get(pair.one())) + " " + stem(files.get(pair.other()))).toList();
}

private static String stem(Path file) {
return file.getFileName().toString().replaceFirst("(_copy)?\\..*", "");
}

private static List<Path> programs(String... folders) throws IOException {
var all = new ArrayList<Path>();
for (String folder : folders) {
try (var files = Files.list(Fixtures.ROOT.resolve("benchmarks/programs").resolve(folder))) {
all.addAll(files.sorted().toList());
}
}
return all;
}

@Test
void disguisedCopiesAreFoundAndHonestPairsAreNot() throws IOException {
var pairs = flagged(programs("honest", "copies")).stream().collect(Collectors.partitioningBy(pair -> pair.matches("(.*) \\1")));
assertThat(pairs.get(true)).hasSizeGreaterThanOrEqualTo(18);
assertThat(pairs.get(false)).hasSizeLessThanOrEqualTo(1);
}

@Test
void aRingOfCopiesIsFoundButWhatMostOfTheClassHasIsNot() throws IOException {
var programs = programs("honest");
programs.addAll(Collections.nCopies(5, programs.get(0)));
assertThat(flagged(programs)).contains("h1_01 h1_01");
programs.addAll(Collections.nCopies(50, programs.get(0)));
assertThat(flagged(programs)).doesNotContain("h1_01 h1_01");
}
}
