package queens.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import queens.board.Problem;
import queens.testing.Repetitive;

/** Each reader gives the right value, or an error that names the file. */
class LongInputTest {
    private static final String HEADER = "test,family,n,blocked,seed,answer,input_sha256,purpose\n";

    @Property(seed = "11", tries = 40)
    void aManifestKeepsTheRowsAboveLongText(@ForAll(supplier = Repetitive.class) String text) {
        try {
            // Another separator may win, and then it is no manifest.
            Manifest.parse(Content.of(HEADER + "t,hack,,,,,,why\n" + text), "f")
                    .ifPresent(manifest -> assertThat(manifest.purpose("t")).isEqualTo("why"));
        } catch (IOException e) {
            assertThat(e).hasMessageStartingWith("f ");
        }
    }

    @Property(seed = "11", tries = 40)
    void aSuiteKeepsItsValuesBesideLongText(@ForAll(supplier = Repetitive.class) String text) throws IOException {
        var info = new SuiteInfo(Optional.of(Problem.N_QUEENS.id()), 9, Limits.DEFAULT, "", Map.of());
        assertThat(SuiteInfo.parse(Content.of(info.text() + text), "f")).isEqualTo(info);
        assertThatThrownBy(() -> SuiteInfo.parse(Content.of(info.text() + "max_n=x" + text), "f"))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("f: max_n must be");
    }

    @Test
    void aNameOfManyCopyMarksIsStillAnInput() throws IOException {
        String name = "input1" + "(1)".repeat(20_000) + ".txt";
        assertThat(TestFiles.in(FileTree.of(Map.of(name, new byte[0]))).pairs()).hasSize(1);
    }

    @Test
    void aManifestTooWideToWriteIsRefused() {
        assertThatThrownBy(() -> Manifest.parse(Content.of(HEADER + "t" + ",x".repeat(2000)), "f"))
                .hasMessageContaining("1000 columns");
    }

    @Test
    void aSecondRowForATestCostsNoCell() throws IOException {
        var manifest = Manifest.parse(Content.of(HEADER + "t,,,,,,,first\nt,,,,,,,second"), "f")
                .orElseThrow();
        assertThat(manifest.purpose("t")).isEqualTo("second");
        assertThat(manifest.bytes()).asString().contains(",first\n");
    }
}
