package queens.workbench.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.Languages;
import queens.checker.Submission;

class MutantsTest {
    private static final Languages LANGUAGES = Languages.builtIn();

    private static List<Mutant> of(String file, String source) throws IOException {
        return Mutants.of(Submission.ofText(file, source), LANGUAGES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
a.c @ COMPARISON @ if (a == b) {} @ if (a != b) {}
a.cpp @ COMPARISON @ x = std::min(a, b); @ x = std::max(a, b);
a.c @ BOUND @ while (i < n && j > m) {} @ while (i <= n && j > m) {}
a.py @ BOUND @ for i in range(n): f() @ for i in range(n - 1): f()
a.pas @ BOUND @ if a < b then c := d > e; @ if a <= b then c := d > e;
a.c @ CONSTANT @ int a[100005]; @ int a[10000];
a.c @ CONSTANT @ #define EPS 1e-8 @ #define EPS 1e-4
a.py @ CONSTANT @ ok = True @ ok = False
a.rs @ OPERATOR @ fn f<'a>(x: &'a i32) { x + y } @ fn f<'a>(x: &'a i32) { x - y }
a.cpp @ OPERATOR @ cout << (1 << n); @ cout << (1 >> n);
a.py @ OPERATOR @ x = a // b @ x = a * b
A.java @ INDEX @ x = a[i][j]; @ x = a[i][j - 1];
a.cpp @ NARROWER_TYPE @ vector<unsigned long long> v; @ vector<unsigned int> v;
A.java @ NARROWER_TYPE @ long sum = 0; @ int sum = 0;
a.c @ DROPPED_STATEMENT @ { if (a) seen[i] = 0; } @ { if (a) ; }
a.py @ DROPPED_STATEMENT @ seen.add(x) @ pass
""")
    void makesTheEdit(String file, EditKind kind, String before, String after) throws IOException {
        assertThat(of(file, "\n" + before + "\n"))
                .filteredOn(mutant -> mutant.after().equals(after))
                .singleElement()
                .satisfies(mutant -> {
                    assertThat(mutant.kind()).isEqualTo(kind);
                    assertThat(mutant.line()).isEqualTo(2);
                    assertThat(mutant.before()).isEqualTo(before);
                    assertThat(mutant.submission().files().get(0).content().text())
                            .isEqualTo("\n" + after + "\n");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
a.cpp @ #include <bits/stdc++.h>
a.cpp @ /* a < 1 */ // b + 2
a.cpp @ auto s = "a < 1 \\" + 2"; char c = '+';
a.cpp @ map<int, vector<pair<int, int>>> m;
a.cpp @ function<int(int)> f;
a.cpp @ cout << a << f(b) << endl;
a.cpp @ while (cin >> a >> b) {}
a.cpp @ struct Node; void f(Node *p, int &q, char **r) { Other *s; }
A.java @ import java.util.*;
A.java @ { List<List<String>> all = new ArrayList<>(); String s = "a" + b; }
a.py @ from math import *
a.py @ s = '''a < 1 ' + 2''' # b + 2
a.pas @ { a < 1 } (* b + 2 *)
a.h @ int a = 1 + 2;
""")
    void leavesAlone(String file, String source) throws IOException {
        assertThat(of(file, source)).extracting(Mutant::after).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"<", "a<", "(", "/*", "'", "\"\\", "typedef ", "a.", "1."})
    void aLongRepetitiveSourceIsRead(String piece) throws IOException {
        assertThat(of("a.cpp", "x = 7;\n" + piece.repeat(30_000)))
                .first()
                .extracting(Mutant::after)
                .isEqualTo("x = 8;");
    }

    @Test
    void aSampleRepeatsAndReachesEveryLine() throws IOException {
        var all = of("a.c", "int t[] = {" + "5, ".repeat(200) + "};\nint u = a + b;\nint v = a == b;\n");
        var sample = Mutants.sample(all, 3, 1);
        assertThat(sample).extracting(Mutant::line).containsExactly(1, 2, 3);
        assertThat(Mutants.sample(all, 3, 1)).isEqualTo(sample);
        assertThat(all).extracting(mutant -> mutant.submission().name()).doesNotHaveDuplicates();
    }
}
