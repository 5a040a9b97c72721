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

/** Traces in the words of each runtime. A tilde is a line end. */
class StackTraceTest {
    private static Optional<String> read(String file, String trace) {
        var source = new FileTree.Entry(file, 6, Content.of("a\nb\nc\n"), Optional.empty());
        return StackTrace.read(trace.replace('~', '\n'), List.of(source), "1")
                .map(Finding::text)
                .map(Object::toString);
    }

    /** The outer call is on line 3, and the quoted source mentions another error. */
    private static String python(String error) {
        return """
            Traceback (most recent call last):
              File "/build/a.py", line 3, in <module>
                f()
              File "/build/a.py", line 2, in f
                g('ZeroDivisionError')
            """ + error + "\n";
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        IndexError: list index out of range | uses an index outside its array
        IndexError: pop from empty list | takes an element from a container that is empty
        ZeroDivisionError: integer division or modulo by zero | divides by zero
        RecursionError: maximum recursion depth exceeded | is in a recursion that goes too deep
        EOFError: EOF when reading a line | reads more input than there is
        ValueError: invalid literal for int() with base 10: '1 1' | reads a number where the input has something else
        UnboundLocalError: local variable 'count' referenced before assignment | write "global count"
        UnboundLocalError: cannot access local variable 'count' where it is not associated with a value | write "global count"
        NameError: name 'm' is not defined | uses the name m, which is not defined
        TypeError: 'NoneType' object is not subscriptable | points at nothing
        TypeError: 'str' object cannot be interpreted as an integer | an int(...) may be missing
        KeyError: 'ZeroDivisio' | stops the program: KeyError
        """)
    void pythonsErrorIsToldAtItsLastCall(String error, String words) {
        assertThat(read("a.py", python(error)).orElseThrow())
                .startsWith("line 2 ")
                .contains(words);
    }

    @Test
    void ofPythonsChainedErrorsTheLastCounts() {
        String trace = python("EOFError") + "\nDuring handling of the above exception, another exception occurred:\n\n"
                + python("KeyError: 4");

        assertThat(read("a.py", trace).orElseThrow()).startsWith("line 2 stops the program: KeyError: 4");
    }

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Main.java | java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4~ at Main.f(Main.java:2)~ at Main.main(Main.java:3) | uses the index 4, but the array has only 4 elements
        Main.java | java.util.NoSuchElementException~ at java.base/java.util.Scanner.throwFor(Scanner.java:937)~ at A.main(Main.java:2) | reads more input than there is
        Scanner.java | java.util.InputMismatchException~ at java.base/java.util.Scanner.next(Scanner.java:1)~ at Scanner.main(Scanner.java:2) | reads a number where
        Main.java | java.lang.NegativeArraySizeException: -1~ at Main.main(Main.java:2) | makes an array of size -1
        Main.java | java.lang.StackOverflowError~ at Main.f(Main.java:2) | is in a recursion that goes too deep
        Main.java | java.lang.IllegalStateException: no~ at Main.main(Main.java:2) | stops the program: IllegalStateException: no
        a.js | /build/a.js:2~ReferenceError: m is not defined | uses the name m
        a.go | panic: runtime error: index out of range [5] with length 4~main.main()~ /build/a.go:2 +0x1d | uses the index 5, but the array has only 4 elements
        a.rs | thread 'main' panicked at 'attempt to add with overflow', a.rs:2:5 | works out a number that is too large
        """)
    void anotherLanguagesErrorIsToldAtItsFirstOwnLine(String file, String trace, String words) {
        assertThat(read(file, trace).orElseThrow()).startsWith("line 2 " + words);
    }

    @ParameterizedTest
    @CsvSource({"java.lang.NullPointerException~ at NotMain.f(NotMain.java:2)", "reached Main.java:2"})
    void nothingIsFoundWithoutAnOwnLineAndAnError(String trace) {
        assertThat(read("Main.java", trace)).isEmpty();
    }
}
