package queens.workbench.fix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;

class LeadingDeclarationsTest {
    /** The mark stands where the shared text ends. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "using namespace std;\nvector<int> g[9];@\nint main() {}",
                "struct E { int to() { return 1; } };\nstd::vector<E> g[9];@\nint main() {}",
                "int n;@\nvoid later();\nint m;\nint main() {}",
                "int n;@\nstruct E {};\nbool operator<(E, E);\nint main() {}",
                "int n;@\nstruct E { static int count; };\nint main() {}\nint E::count;",
                "int n;@\nstruct E;\nint main() {}",
                "int n;@\nextern int m;\nint main() {}",
                "int n;@\n#ifdef LOCAL\nint m;\n#endif\nint main() {}",
                "#define rep(i) for (int i = 0; ; i++)\nint n;@\nint main() {}",
                "@int n; int main() {}"
            })
    void onlyWhatNeedsNothingFromTheRestIsShared(String marked) {
        assertThat(LeadingDeclarations.end(new Code(marked.replace("@", ""), Dialect.C)))
                .isEqualTo(marked.indexOf('@'));
    }
}
