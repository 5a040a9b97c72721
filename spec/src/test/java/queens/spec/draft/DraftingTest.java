package queens.spec.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.spec.Inputs;
import queens.spec.Specs;
import queens.support.message.Messages;

class DraftingTest {
    private static Draft draft(List<String> inputs) throws IOException {
        return Drafter.draft(IntStream.range(0, inputs.size())
                .mapToObj(at ->
                        new NamedInput((at + 1) + ".in", () -> inputs.get(at).getBytes(UTF_8)))
                .toList());
    }

    private static Draft draft(String... inputs) throws IOException {
        return draft(List.of(inputs));
    }

    private static List<String> drawn(String name) throws IOException {
        Inputs inputs = Specs.named(name).inputs();
        return Specs.recipes(inputs, 12).stream()
                .flatMap(recipe -> inputs.draw(recipe).stream())
                .map(input -> Specs.text(input.bytes()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("queens.spec.Specs#names")
    void aDraftAcceptsItsInputs(String name) throws IOException {
        List<String> inputs = drawn(name);
        Inputs allowed = Specs.of(draft(inputs).in(Locale.CHINESE)).inputs();
        for (String input : inputs) {
            assertThat(allowed.read(input.getBytes(UTF_8), name).fault()).isEqualTo(Messages.NONE);
        }
    }

    /** The lines of a draft without its comments, on one line. */
    private static String brief(Draft draft) {
        return draft.in(Locale.ENGLISH)
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(String::strip)
                .collect(Collectors.joining("; "));
    }

    /** Drafts name values in their own way, and the examples in theirs. */
    private static String withoutNames(String layout) {
        Map<String, String> numbers = new HashMap<>();
        return Pattern.compile("(?<![a-z])[a-z](?![a-z])")
                .matcher(layout)
                .replaceAll(name -> numbers.computeIfAbsent(name.group(), first -> "v" + numbers.size()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "queries",
                "cases",
                "board",
                "grid",
                "tree",
                "parents",
                "simple",
                "multigraph",
                "forest",
                "ragged",
                "triangle",
                "closing line",
                "to the end",
                "exact sum",
                "words"
            })
    void theLayoutIsRecovered(String name) throws IOException {
        assertThat(withoutNames(Specs.all().get(name)))
                .startsWith(withoutNames(draft(drawn(name)).layout()) + "\n\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " -> ",
            value = {
                "queries -> n q; a_1 ... a_n; l_1 r_1; ...; l_q r_q; 1 <= n <= 200; 1 <= q <= 200; -10^9 <= a_i <= 10^9; 1 <= l_i <= r_i <= n",
                "cases -> |s| = n; s has only a-z; 1 <= x <= n; |c| = 1; c has only a-z; 1 <= l < r <= n; sum of n <= 300; sum of q <= 500",
                "board -> a_{i,j} in {0, 1}",
                "grid -> |s_i| = m; s_i has only #.",
                "tree -> 1 <= w_i <= 10^9; (u, v) is a tree on 1..n",
                "parents -> 0 <= a_i < i",
                "simple -> (u, v) is a simple connected graph on 1..n; u_i < v_i",
                "directed -> (u, v) is a simple graph on 0..n-1",
                "multigraph -> 1 <= u_i <= n; 1 <= v_i <= n",
                "orders -> 1 <= c_i <= n; p is a permutation; a is increasing; b is non-decreasing; c is distinct",
                "ragged -> 1 <= a_{i,j} <= n; a_i is distinct",
                "words -> c_i in {L, R}",
                "numbers -> x has at most 3 decimals",
                "commands -> query: one of; add l r x; ask k a_1 ... a_k; undo"
            })
    void whatAlwaysHoldsIsFound(String name, String found) throws IOException {
        assertThat(brief(draft(drawn(name)))).contains(found);
    }

    @Test
    void whatMayBeChanceIsNotClaimed() throws IOException {
        assertThat(brief(draft("3 2\n1 2 3\n1 2\n2 3\n")))
                .isEqualTo(
                        "n m; a_1 ... a_n; b_1 c_1; ...; b_m c_m; 3 <= n <= 3; 2 <= m <= 2; 1 <= a_i <= 3; 1 <= b_i <= 2; 2 <= c_i <= 3");
    }

    @Test
    void aSampleIsEnoughForALayout() throws IOException {
        assertThat(brief(draft("1 2"))).startsWith("a b; 1 <= a");
        assertThat(brief(draft("3\n1 5 2 8 3 9\n", "1\n4 4\n"))).startsWith("n; a_1 ... a_{2n}; ");
        assertThat(brief(draft("3\n1 5 2 8\n", "1\n4 4\n"))).startsWith("n; a_1 ... a_{n+1}; ");
        assertThat(brief(draft("7 8 9\n", "5\n"))).startsWith("a_1 ... a_n; 1 <= n <= 3");
        assertThat(brief(draft("4 7\n9 9\n8 1\n0 0\n"))).startsWith("a_1 b_1; ...; a_n b_n; 0 0; ");
        assertThat(brief(draft("2 3\n101\n110\n"))).endsWith("|s_i| = m; s_i has only 01");
        assertThat(brief(draft("3\n1 7\n2 5 6\n1 9\n"))).contains("query: one of; 1 x; 2 y z");
        assertThat(brief(draft("2 2\n5 6\n7 8\n1 2 3\n4 5 6\n")))
                .contains("a_n b_n; ")
                .contains("e_m; ");
        assertThat(brief(draft("3\n1\n4\n1 2\n1 3\n3 4\n2\n2 1\n")))
                .startsWith("t; case_1")
                .endsWith("is a tree on 1..n");
    }

    @Test
    void aFileSavedOnWindowsGivesTheSameDraft() throws IOException {
        String saved = "\uFEFF3 1 \r\n\r\n5\t6  7\r\n1 2\r\n\r\n";
        Draft clean = draft("3 1\n5 6 7\n1 2\n");
        assertThat(draft(saved)).isEqualTo(clean);
        assertThat(Drafter.draft(List.of(new NamedInput("1.in", () -> saved.getBytes(StandardCharsets.UTF_16LE)))))
                .isEqualTo(clean);
    }

    @Test
    void aLargeInputSetsTheBoundsAndCanChangeTheLayout() throws IOException {
        assertThat(brief(draft("1\n5\n", "40000\n" + "1000000\n".repeat(40_000))))
                .isEqualTo("n; a_1; ...; a_n; 1 <= n <= 4*10^4; a_i in {5, 1000000}");
    }

    @Test
    void inputsThatNothingFitsAreRefusedWithTheCause() {
        String uneven = IntStream.range(0, 40)
                .mapToObj(line -> (100 + line) + " 777".repeat(10 + line * line % 41) + "\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> draft(uneven)).hasMessageContaining("no layout was found for 1.in");
        assertThatThrownBy(() -> draft("2\n5 6\n", "2\n5 6\n\n" + uneven))
                .hasMessageContaining("2.in leaves that of the smaller ones, such as 1.in, at line 4: \"100 777");
        assertThatThrownBy(() -> draft("1\n皇后\n"))
                .hasMessageContaining("1.in:2: ")
                .hasMessageContaining("ASCII");
        assertThatThrownBy(() -> draft("1\n", "\n")).hasMessageContaining("2.in is empty");
    }
}
