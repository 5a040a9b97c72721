package queens.workbench.fix.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.workbench.source.Code;
import queens.workbench.source.Dialect;

/** A tilde is a line end. */
class RepairsTest {
    private static final String SUM = """
        #include <stdio.h>
        int main(void) {
            int n, sum = 0;
            scanf("%d", &n); // 1 < 2
            for (int i = 1; i < n; i++) sum += i;
            puts("a < b");
            return sum;
        }
        """;

    private static List<String> repaired(Dialect dialect, String source) {
        return Repairs.of(new Code(source, dialect)).stream()
                .map(repair -> repair.edit().applyTo(source))
                .toList();
    }

    @ParameterizedTest(name = "{2} becomes {3}")
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
        C      # int f(int n) { int s = 0; for (int i = 1; i < n; i++) s += i; return s; } # i < n # i <= n
        C      # int f(int n) { return n + 1; } # n + 1 # n - 1
        C      # int f(int n) { if (n = 4) return 1; return 0; } # n = 4 # n == 4
        C      # int f(int n) { int s; while (n--) s += n; return s; } # int s; # int s = 0;
        C      # int a[9]; int f(int i, int j) { a[j] = 1; return a[i] + 2; } # a[i] # a[j]
        C      # long long f(int x) { long long b = 0; b = max(b, x); return b; } # b = 0 # b = -1e18
        C      # int f(int x) { int b = 100; if (x < b) b = x; return b; } # b = 100 # b = 2e9
        PYTHON # b = 0~b = max(b, -1)~ # b = 0 # b = -10**18
        JAVA   # class A { boolean f(int a, int b) { return a > 0 && b > 0; } } # && # ||
        PYTHON # count = 0~def f():~    count += 1~f()~ # def f():~ # def f():~    global count~
        PYTHON # n = 1~if n:~    print(n)~ # print(n) # pass
        """)
    void aCommonSlipHasItsRepair(Dialect dialect, String source, String slip, String repair) {
        assertThat(source).contains(slip);
        assertThat(repaired(dialect, source.replace('~', '\n')))
                .contains(source.replace(slip, repair).replace('~', '\n'));
    }

    /** One such edit would have its whole batch compiled twice. */
    @ParameterizedTest(name = "{2} in {1}")
    @CsvSource(delimiter = '@', textBlock = """
        false @ void f(int n) { if (n) return; } @ continue;
        true  @ void f(int n) { while (n--) if (n) n--; else return; } @ continue;
        true  @ #define R(n) while (n--)~void f(int n) { R(n) { return; } } @ continue;
        false @ int a[9];~void f(int r) {~a[r] = 1;~}~int main() {~f(0);~} @ f(0);~a[r] = 0;
        true  @ int a[9];~void f(int r) {~a[r] = 1;~f(r + 1);~} @ f(r + 1);~a[r] = 0;
        false @ int n; int a[9][9]; @ a[9][n]
        true  @ void f(int n) { int a[9][9]; } @ a[9][n]
        false @ void f(int r, int s) { f(r + 1, s); } @ int &r
        true  @ void f(int r, int s) { f(r + 1, s); } @ int &s
        false @ void f() {} int main() { f(); } @ return f()
        true  @ void f() { f(); } @ return f()
        false @ void f(int r) { f(7); } void g(int r) { g(2); } @ g(7)
        true  @ void f(int r) { f(7); } void g(int r) { g(2); } @ f(2)
        """)
    void anEditThatCannotCompileIsLeftOut(boolean made, String source, String edited) {
        assertThat(repaired(Dialect.C, source.replace('~', '\n')).stream()
                        .anyMatch(text -> text.contains(edited.replace('~', '\n'))))
                .isEqualTo(made);
    }

    @Test
    void eachEditComesOnceAndTheLikeliestFirst() {
        List<Repair> repairs = Repairs.of(new Code(SUM, Dialect.C));

        assertThat(repairs).isSortedAccordingTo(Comparator.comparingDouble(Repair::cost));
        assertThat(repairs).extracting(Repair::edit).doesNotHaveDuplicates();
        assertThat(repaired(Dialect.C, SUM))
                .doesNotContain(SUM)
                .containsSubsequence(
                        SUM.replace("puts(\"a < b\");", ""),
                        SUM.replace("i < n", "i <= n"),
                        SUM.replace("scanf(\"%d\", &n);", ""));
    }

    @Test
    void commentsStringsAndIncludesAreLeftAlone() {
        assertThat(repaired(Dialect.C, SUM)).isNotEmpty().allSatisfy(source -> {
            assertThat(source).contains("#include <stdio.h>", "// 1 < 2");
            assertThat(source).doesNotContain("a <= b", "a > b");
        });
    }

    @Test
    void aDroppedBodyLeavesAnEmptyStatementSoThatTheNextIsNotDrawnIn() {
        assertThat(repaired(Dialect.C, SUM))
                .contains(SUM.replace("sum += i;", ";"))
                .doesNotContain(SUM.replace("sum += i;", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
        C      # int f(int n) {~int k = 0;~if (n) k++;~return k;~} # queens_stop("here"); if (n)
        JAVA   # class A { int f(int n) {~int k = 0;~if (n > 0) k++;~return k;~} } # if (true) throw new Error("here"); if (n
        PYTHON # def f(n):~  k = 0~  if n: k = 1~  return k~ # print('here'); raise SystemExit~  if n:
        """)
    void onlyALineThatNeitherDeclaresNorLeavesIsProbed(Dialect dialect, String lines, String probed) {
        String source = lines.replace('~', '\n');

        assertThat(Repairs.probes(new Code(source, dialect), "here"))
                .singleElement()
                .satisfies(edit -> assertThat(edit.applyTo(source)).contains(probed.replace('~', '\n')));
    }
}
