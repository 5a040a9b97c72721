package queens.workbench.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnusedReturnsTest {
    private static final String LOG = "a.cpp:1:9: warning: control reaches end of non-void function [-Wreturn-type]";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        int f() { k++; } ~ int main() { if (k) f(); else f(); } | void  f() { k++; } ~ int main() { if (k) f(); else f(); }
        static long long f(int n) { if (n) return f(0); }       | static void  f(int n) { if (n) return (void)( f(0)); }
        int A::f() { } ~ struct A { int f(); }; ~ void g() { a[1].f(); } | void  A::f() { } ~ struct A { void  f(); }; ~ void g() { a[1].f(); }
        """)
    void aFunctionWhoseValueIsNeverUsedBecomesVoid(String source, String mended) {
        String text = source.replace('~', '\n');
        assertThat(new UnusedReturns(Map.of("a.cpp", text), LOG).applyTo("a.cpp", text))
                .isEqualTo(mended.replace('~', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "k = f();",
                "cout << f();",
                "if (f()) k++;",
                "return f();",
                "g(1, f(), 2);",
                "f(); k += f();",
                "for (; f();) k++;"
            })
    void oneUseOfTheValueLeavesItAlone(String use) {
        assertThat(new UnusedReturns(Map.of("a.cpp", "int f() { k++; }\nint main() { " + use + " }"), LOG).functions())
                .isEmpty();
    }
}
