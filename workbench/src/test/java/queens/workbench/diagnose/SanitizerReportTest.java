package queens.workbench.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.workbench.explain.Finding;

/** Reports in the words of gcc and its libraries. A tilde is a line end. */
class SanitizerReportTest {
    private static List<FileTree.Entry> source(String text) {
        return List.of(new FileTree.Entry("a.c", text.length(), Content.of(text), Optional.empty()));
    }

    private static Optional<Finding> read(String code, String report) {
        return SanitizerReport.read(report.replace('~', '\n'), source("int main() {\n" + code + "\n}"), "secret/1");
    }

    /** The column counts bytes, and is that of the opening bracket in C, and of the closing one in C++. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        x = g[n][0];                | 6  | 4 | int [4][4] | reads g[4], but g has only 4 rows, 0 to 3
        x = g[n][0];                | 8  | 4 | int [4][4] | reads g[4], but g has only 4 rows, 0 to 3
        /* 皇后 */ g[1][n + 1] = 1; | 18 | 5 | int [4]    | writes g[1][5], but g[1] has only 4 elements, 0 to 3
        cin >> a[i];                | 11 | -1 | int [1]   | writes a[-1], but a has only 1 element, 0 to 0
        x = AT(n);                  | 5  | 4 | int [4]    | uses the index 4, but the array has only 4 elements
        """)
    void anIndexIsToldWithItsArray(String code, int column, int index, String type, String words) {
        String report = "a.c:2:%d: runtime error: index %d out of bounds for type '%s'".formatted(column, index, type);

        assertThat(read(code, report).orElseThrow().text().toString()).startsWith("line 2 " + words);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        runtime error: signed integer overflow: 4 * 2000000000 cannot be represented in type 'int' | works out 4 * 2000000000, which is too large for int
        runtime error: shift exponent 40 is too large for 32-bit type 'int' | shifts a number by 40 bits
        runtime error: division by zero | divides by zero
        runtime error: store to null pointer of type 'int' | uses a pointer or a reference that points at nothing
        runtime error: execution reached the end of a value-returning function without returning a value | starts a function that reached its end without a return
        runtime error: variable length array bound evaluates to non-positive value 0 | makes an array of size 0
        runtime error: load of value 7, which is not a valid value for type 'bool' | reads a bool that was never set
        runtime error: negation of something new | stops the program: negation of something new
        ==7==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc | runs out of stack
        ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020 | uses an index outside its array
        ==7==ERROR: AddressSanitizer: global-buffer-overflow~0x55 is located 0 bytes to the right of global variable 'g' defined in | reaches outside the array g
        ==7==ERROR: AddressSanitizer: stack-buffer-overflow~[32, 48) 'row' (line 1) <== Memory access at offset 48 overflows | reaches outside the array row
        ==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020 | uses or frees memory that was freed
        ==7==ERROR: AddressSanitizer: SEGV on unknown address 0x7000 | uses an address that is not the program's
        ==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0~==7==Hint: address points to the zero page. | uses a pointer or a reference that points at nothing
        what():  vector::_M_range_check: __n (which is 4) >= this->size() (which is 4) | uses the index 4, but the array has only 4 elements
        what():  vector::_M_range_check: __n (which is 18446744073709551615) >= this->size() (which is 0) | uses the index -1, but the array is empty
        stl_vector.h:1123: Assertion '__n < this->size()' failed. | uses an index past the end of a vector
        stl_vector.h:1228: Assertion '!this->empty()' failed. | takes an element from a container that is empty
        """)
    void aFaultIsToldInAStudentsWords(String report, String words) {
        assertThat(read("f();", report + "~    #0 0x55 in main /build/a.c:2")
                        .orElseThrow()
                        .text()
                        .toString())
                .startsWith("line 2 " + words);
    }

    @Test
    void theInnermostOfTheStudentsOwnLinesIsNamed() {
        String report =
                "ERROR: AddressSanitizer: SEGV~#0 0x1 in copy /lib/data.c:1~#1 0x2 in f a.c:2~#2 0x3 in main a.c:3";

        assertThat(read("f();", report).orElseThrow())
                .extracting(Finding::file, Finding::line, Finding::code, Finding::test)
                .containsExactly("a.c", 2, "f();", "secret/1");
    }

    @ParameterizedTest
    @CsvSource({
        "other.c:2:1: runtime error: division by zero",
        "a.c:99:1: runtime error: division by zero",
        "a.c:2:1: my own debug print"
    })
    void nothingIsFoundWithoutAnOwnLineAndAFault(String report) {
        assertThat(read("f();", report)).isEmpty();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
        ‘sum’ may be used uninitialized [-Wmaybe-uninitialized] # may use sum before it has a value
        suggest parentheses around assignment used as truth value [-Wparentheses] # has = in a condition
        suggest braces around empty body in an 'if' statement [-Wempty-body] # has a ; right after the if
        suggest parentheses around comparison in operand of '&' [-Wparentheses] # compares before it applies &
        statement with no effect [-Wunused-value] # has a statement that does nothing
        format '%d' expects argument of type 'int' [-Wformat=] # has a format that does not fit its value: format '%d'
        """)
    void aTellingWarningIsToldWithNoTest(String warning, String words) {
        assertThat(SanitizerReport.warnings("a.c:1:3: warning: " + warning, source("f();")))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.text().toString()).startsWith("line 1 " + words);
                    assertThat(finding.test()).isEmpty();
                });
    }

    @Test
    void onlyTheFirstTwoDifferentTellingWarningsAreKept() {
        String log = """
            a.c:1:1: warning: unused variable 'k' [-Wunused-variable]
            a.c:2:1: warning: statement with no effect
            a.c:2:1: warning: statement with no effect
            a.c:3:1: warning: statement with no effect
            a.c:4:1: warning: statement with no effect
            """;

        assertThat(SanitizerReport.warnings(log, source("int k;\na;\nb;\nc;")))
                .extracting(Finding::line)
                .containsExactly(2, 3);
    }
}
