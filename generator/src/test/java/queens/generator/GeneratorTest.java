package queens.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import queens.board.Board;
import queens.board.BoardParser;
import queens.board.Cell;
import queens.board.Input;
import queens.board.Problem;
import queens.generator.boards.SeededRandom;
import queens.generator.selection.TestChooser;
import queens.solver.Solver;
import queens.solver.mistakes.Mistake;
import queens.suite.Content;
import queens.testing.Fixtures;

class GeneratorTest {
    private static final Problem TWO = Problem.TWO_N_QUEENS;
    private static final List<Mistake> MISTAKES = Mistake.catalogue(TWO);

    @TempDir
    Path dir;

    private static List<Board> choose(long seed, List<Mistake> mistakes) throws IOException {
        return new TestChooser(SuiteRequest.of(TWO, seed), mistakes)
                .plan(List.of(), List.of()).choices().stream()
                        .map(choice -> choice.candidate().board())
                        .toList();
    }

    private static long catches(Mistake mistake, List<Board> boards) {
        return boards.stream()
                .filter(board -> mistake.isCaughtBy(board, Solver.count(TWO, board)))
                .limit(2)
                .count();
    }

    private String addHack(Board board) throws IOException {
        var hack = new NewTest(
                NewTest.SECRET,
                NewTest.HACK,
                "",
                board.size(),
                Content.of(board.toString()),
                Content.of(Solver.count(TWO, board) + "\n"),
                "why");
        return Generator.addHack(
                dir, hack, test -> BoardParser.read(test.file(), TWO).board().equals(board));
    }

    private Generator.Result generate(int maxSize, int count) throws IOException {
        return Generator.generate(
                new SuiteRequest(TWO, 1, maxSize, OptionalInt.of(count), List.of(), Optional.empty()), dir, false);
    }

    @ParameterizedTest
    @EnumSource(Problem.class)
    void theCommittedSuiteIsWhatTheGeneratorMakesInAnyLocale(Problem problem) throws IOException {
        var locale = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            Generator.generate(SuiteRequest.of(problem, SuiteRequest.DEFAULT_SEED), dir, false);
        } finally {
            Locale.setDefault(locale);
        }
        var committed = Fixtures.snapshot(Fixtures.TESTDATA.resolve(problem.id()));
        committed.keySet().removeIf(name -> name.startsWith("submissions/"));
        assertThat(Fixtures.snapshot(dir)).isEqualTo(committed);
    }

    @Property(seed = "5", tries = 8)
    void anySeedGivesAStrongSuite(@ForAll long seed) throws IOException {
        var boards = choose(seed, MISTAKES);
        assertThat(boards)
                .hasSizeLessThanOrEqualTo(30)
                .containsAll(TestChooser.samples(TWO))
                .containsAll(IntStream.rangeClosed(1, 8).mapToObj(Board::open).toList());
        assertThat(boards.stream().map(Board::representative)).doesNotHaveDuplicates();
        assertThat(boards.stream().filter(board -> Solver.count(TWO, board) == 0))
                .hasSizeLessThanOrEqualTo(9);
        // Only one board exists that catches this one.
        assertThat(MISTAKES)
                .allSatisfy(mistake -> assertThat(catches(mistake, boards))
                        .as(mistake.name())
                        .isEqualTo(mistake.name().equals("one-cell-board") ? 1 : 2));
    }

    /** {@code -Dqueens.seeds=200} gives the figure in the docs. */
    @Test
    void mistakesHeldOutOfTheChoiceAreCaughtToo() throws IOException {
        int held = 0;
        List<Mistake> missed = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("queens.seeds", 6); seed++) {
            var shuffled = new SeededRandom(seed).shuffled(MISTAKES);
            var heldOut = shuffled.subList(0, shuffled.size() / 3);
            var boards = choose(seed, shuffled.subList(heldOut.size(), shuffled.size()));
            held += heldOut.size();
            heldOut.stream().filter(mistake -> catches(mistake, boards) == 0).forEach(missed::add);
        }
        System.out.println(
                "held-out mistakes caught: " + (held - missed.size()) + " of " + held + "; missed " + missed);
        assertThat(missed.size()).isLessThanOrEqualTo(held / 50);
    }

    @Test
    void scalesAndSaysWhyItCannot() throws IOException {
        assertThatThrownBy(() -> generate(8, 5)).hasMessageContaining("at least 9 tests");
        assertThatThrownBy(() -> generate(4, 300)).hasMessageContaining("lower --count or raise --max-n");
        assertThatThrownBy(() -> generate(3, 30)).hasMessageContaining("from 4");
        assertThat(dir).isEmptyDirectory();
        assertThat(generate(10, 120).tests()).isEqualTo(120);
        assertThat(dir.resolve("sample/001-open.ans")).hasContent("2");
    }

    @Test
    void aTinySuiteNamesWhatItLetsThrough() throws IOException {
        var request = new SuiteRequest(TWO, 1, 8, OptionalInt.of(9), List.of(), Optional.empty());
        var uncaught =
                new TestChooser(request, MISTAKES).plan(List.of(), List.of()).uncaught();
        assertThat(uncaught).extracting(Mistake::name).contains("top-left-unchecked");
        assertThat(generate(8, 9).summary().warnings())
                .singleElement()
                .asString()
                .contains(uncaught.size() + " known mistakes");
    }

    @Test
    void forceReplacesOnlyWhatTheGeneratorWrote() throws IOException {
        Generator.generate(SuiteRequest.of(TWO, 1), dir, false);
        var hack = Board.open(7).with(new Cell(3, 2), false).with(new Cell(0, 0), false);
        String hackName = addHack(hack);
        var edited = Board.open(6).with(new Cell(1, 1), false).with(new Cell(2, 4), false);
        Fixtures.write(dir, "notes.txt", "mine", "secret/05-open.in", edited.toString(), "secret/04-open.in", "");
        assertThatThrownBy(() -> Generator.generate(SuiteRequest.of(TWO, 2), dir, false))
                .hasMessageContaining("is not empty");

        assertThat(Generator.generate(SuiteRequest.of(TWO, 2), dir, true).tests())
                .isEqualTo(32);

        assertThat(Fixtures.snapshot(dir))
                .hasSize(2 * 32 + 3)
                .containsEntry("notes.txt", "mine")
                .containsEntry(hackName + ".in", hack.toString())
                .containsEntry("secret/05-open.in", edited.toString())
                .containsEntry("secret/04-open.in", Board.open(2).toString());
    }

    @Test
    void forceStopsAtWorkThatItCannotKeep() throws IOException {
        Generator.generate(SuiteRequest.of(TWO, 1), dir, false);
        var before = Fixtures.snapshot(Fixtures.write(dir, "secret/04-open.in", "2\n1 0\n"));
        assertThatThrownBy(() -> Generator.generate(SuiteRequest.of(TWO, 2), dir, true))
                .hasMessageContainingAll("04-open.in:3:1", "mend or delete");
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
        Fixtures.write(
                dir, "secret/04-open.in", "", "secret/mine.in", Board.open(9).toString());
        assertThatThrownBy(() -> Generator.generate(SuiteRequest.of(TWO, 2), dir, true))
                .hasMessageContaining("n = 9, above the bound");
    }

    @Test
    void aSettersNotesOutliveForceAndRenaming() throws IOException {
        Generator.generate(SuiteRequest.of(Problem.N_QUEENS, 1), dir, false);
        var files = Fixtures.snapshot(dir);
        Fixtures.write(
                dir,
                "suite.properties",
                ("# 期末\r\nauthor=me\r\n" + files.get("suite.properties")).getBytes(Fixtures.GBK),
                "manifest.csv",
                "Finals\n"
                        + files.get("manifest.csv")
                                .replace("purpose\n", "purpose,note,note\n")
                                .replace("slowest search\n", "slowest search,a,b\n")
                        + ",,,,,,,,checked\n");
        Generator.generate(SuiteRequest.of(Problem.N_QUEENS, 2), dir, true);
        Files.move(dir.resolve("secret/12-open.in"), dir.resolve("secret/last.in"));
        Regenerator.regenerate(dir, Optional.empty(), new Regenerator.Options(true, false));
        assertThat(dir.resolve("suite.properties"))
                .content(UTF_8)
                .startsWith("# 期末\nauthor=me\nformat=1\n")
                .containsOnlyOnce("max_n");
        assertThat(dir.resolve("manifest.csv"))
                .content(UTF_8)
                .contains("Finals\ntest,", ",checked")
                .containsPattern("secret/last,added,.*,a,b\n");

        Fixtures.write(dir, "manifest.csv", files.get("manifest.csv").replace(",seed,", ",种子,"));
        assertThatThrownBy(() -> Regenerator.regenerate(dir, Optional.empty(), new Regenerator.Options(true, false)))
                .hasMessageContaining("lacks the column seed");
    }

    @Test
    void includedTestsAreKeptAndCompleted() throws IOException {
        var own = IntStream.range(0, 6)
                .mapToObj(seed -> new Input(Family.RANDOM.board(7, seed).orElseThrow(), false))
                .toList();
        var result =
                Generator.generate(new SuiteRequest(TWO, 1, 8, OptionalInt.empty(), own, Optional.empty()), dir, false);
        assertThat(result.kept()).isEqualTo(6);
        assertThat(result.summary().warnings()).isEmpty();
        Generator.generate(SuiteRequest.of(TWO, 9), dir, true);
        assertThat(Fixtures.snapshot(dir).values())
                .containsAll(own.stream().map(Input::canonicalText).toList());
    }

    @Test
    void writersAtOnceLeaveOneWholeSuite() throws Exception {
        var board = Board.open(5)
                .with(new Cell(0, 0), false)
                .with(new Cell(1, 2), false)
                .with(new Cell(4, 4), false);
        generate(6, 12);
        List<Callable<Object>> writers = new ArrayList<>();
        for (long seed = 2; seed <= 3; seed++) {
            var request = new SuiteRequest(TWO, seed, 6, OptionalInt.of(25), List.of(), Optional.empty());
            writers.add(() -> Generator.generate(request, dir, true));
        }
        writers.add(() -> addHack(board));
        var threads = Executors.newCachedThreadPool();
        for (var done : threads.invokeAll(writers)) {
            assertThat(done.get()).isNotNull();
        }
        threads.shutdown();
        assertThat(Fixtures.snapshot(dir)).hasSize(2 * 26 + 2).containsValue(board.toString());
        assertThat(Regenerator.regenerate(dir, Optional.empty(), new Regenerator.Options(false, false))
                        .changes())
                .isEmpty();
    }

    @Test
    void whatAKilledRunLeftDoesNotCountAsFiles() throws IOException {
        Fixtures.write(dir, ".queens-lock", "", "secret/.queens-1f.tmp", "4");
        Files.createDirectories(dir.resolve("sample"));
        assertThat(generate(5, 8).tests()).isEqualTo(8);
        assertThat(Fixtures.snapshot(dir)).hasSize(2 * 8 + 2);
    }
}
