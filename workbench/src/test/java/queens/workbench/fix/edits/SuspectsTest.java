package queens.workbench.fix.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;
import queens.workbench.source.Edit;

class SuspectsTest {
    private static final String TWO_FUNCTIONS = """
        bool odd(int n) {
          if (n % 2 == 0) return false;
        }
        int gcd(int a, int b) { if (!b) return a; else gcd(b, a % b); }
        int main() { return odd(gcd(3, 6)); }
        """;

    private static List<String> applied(String source, List<Patch> patches) {
        return patches.stream()
                .map(patch -> patch.asEdit(source).applyTo(source))
                .toList();
    }

    private static Suspects suspects(String source, Set<Integer> lines, Set<Integer> missingReturns) {
        return new Suspects(new Code(source, Dialect.C), lines, missingReturns);
    }

    @Test
    void everyFunctionThatLacksItsReturnIsEndedInEachPatch() {
        List<Patch> patches = suspects(TWO_FUNCTIONS, Set.of(), Set.of(3, 4)).together();

        assertThat(patches).allSatisfy(patch -> assertThat(patch.edits()).hasSize(2));
        assertThat(applied(TWO_FUNCTIONS, patches).subList(0, 4))
                .contains(TWO_FUNCTIONS
                        .replace("false;\n", "false;\n  return true;\n")
                        .replace("else gcd", "else return gcd"));
    }

    @Test
    void eachSingleEditComesWithTheReturns() {
        assertThat(applied(
                        TWO_FUNCTIONS,
                        suspects(TWO_FUNCTIONS, Set.of(), Set.of(3)).singles()))
                .contains(TWO_FUNCTIONS
                        .replace("false;\n", "false;\n  return true;\n")
                        .replace("==", "!="));
    }

    @Test
    void twoWarningsAreMendedTogetherAndOneIsLeftToTheSingleEdits() {
        String source = "int f(int n) {\nint sum;\nif (n = 4) n--;\nsum += n;\nreturn sum;\n}\n";

        assertThat(applied(source, suspects(source, Set.of(3, 4), Set.of()).together()))
                .contains(source.replace("int sum;", "int sum = 0;").replace("n = 4", "n == 4"));
        assertThat(suspects(source, Set.of(3), Set.of()).together()).isEmpty();
    }

    @Test
    void twoEditsOfOneLineAreShownAsOne() {
        Patch patch = Patch.of(new Edit(1, 2, 3, "y"))
                .plus(Patch.of(new Edit(1, 0, 1, "x")))
                .plus(Patch.of(new Edit(1, 2, 3, "z")));

        assertThat(patch.byLine("a+b")).containsExactly(new Edit(1, 0, 3, "x+y"));
    }
}
