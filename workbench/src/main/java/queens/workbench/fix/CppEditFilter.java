package queens.workbench.fix;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.board.Notation.Case;
import queens.checker.Program;
import queens.checker.Verdict;
import queens.checker.compare.Comparison.Outcome;
import queens.workbench.source.Code;
import queens.workbench.source.Edit;

/**
 * Builds many edited C or C++ programs as one, each in a namespace, so that the headers are read once. The first bytes of
 * the input say which to run.
 */
record CppEditFilter(SourceToFix subject) implements EditFilter {
    private static final int ATTEMPTS = 4;
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[^\\n]*+");
    private static final Pattern DEFINE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+define[ \\t]++(\\w++)");
    private static final Pattern FAILED =
            Pattern.compile("(?m)^edit(\\d{1,4}+):\\d++:\\d++: (?:error| ++required from)");

    @Override
    public int batchSize() {
        return 100;
    }

    @Override
    public Outcome run(List<Edit> edits, List<Case> cases) throws IOException {
        List<Edit> left = edits;
        for (int attempt = 0;
                attempt < ATTEMPTS && !left.isEmpty() && subject.hasTime().getAsBoolean();
                attempt++) {
            List<Edit> batch = left;
            Program program = subject.build("edits.cpp", together(batch));
            if (program.build().verdict() == Verdict.AC) {
                return new Outcome(
                        EditFilter.reached(
                                batch,
                                cases,
                                subject.hasTime(),
                                (edit, input, limits) ->
                                        subject.run(program, numbered(batch.indexOf(edit), input), limits)),
                        cases.size(),
                        edits.stream().filter(edit -> !batch.contains(edit)).toList());
            }
            Set<Integer> failed = FAILED.matcher(program.build().log())
                    .results()
                    .map(found -> Integer.valueOf(found.group(1)))
                    .collect(Collectors.toSet());
            left = IntStream.range(0, failed.isEmpty() ? 0 : batch.size())
                    .filter(i -> !failed.contains(i))
                    .mapToObj(batch::get)
                    .toList();
        }
        return new Outcome(Map.of(), cases.size(), edits);
    }

    private String together(List<Edit> edits) {
        Code code = subject.code();
        StringBuilder all = new StringBuilder();
        INCLUDE.matcher(code.text)
                .results()
                .forEach(include -> all.append(include.group()).append('\n'));
        // Declared by hand, since a header could bring in names that the program uses for its own.
        all.append("""
        #include <stdio.h>
        #define QUEENS_QUOTE(text) #text
        #define QUEENS_SYMBOL(prefix) QUEENS_QUOTE(prefix) "read"
        extern "C" int queens_read(int, void *, size_t) __asm__(QUEENS_SYMBOL(__USER_LABEL_PREFIX__));
        static void queens_stop(const char *mark) { puts(mark); fflush(stdout); __builtin__exit(0); }
        """);
        int main = mainIn(code);
        String arguments = code.closer(main + 1) > main + 3 ? "argc, argv" : "";
        String shared = code.text.substring(0, LeadingDeclarations.end(code));
        StringBuilder sharing = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < edits.size(); i++) {
            StringBuilder edited = new StringBuilder(edits.get(i).applyTo(code.text));
            // Only the real main may end without a return.
            Code after = new Code(edited.toString(), code.dialect());
            edited.insert(
                    after.at(after.closer(after.closer(mainIn(after) + 1) + 1)).start(), "return 0;");
            boolean shares = edited.indexOf(shared) == 0;
            String own = edited.substring(shares ? shared.length() : 0);
            (shares ? sharing : all).append(opening("edit" + i, own) + "}\n" + undefining(own));
            calls.append("case " + i + ": return " + (shares ? "queens_shared::" : "") + "edit" + i + "::main("
                    + arguments + ");\n");
        }
        all.append(opening("queens_shared", shared)).append(sharing).append("}\n");
        return all
                + "#line 1 \"chooser\"\nint main(int argc, char **argv) { unsigned char which; queens_read(0, &which, 1); switch (which - 64) {\n"
                + calls + "} return 1; }\n";
    }

    private static int mainIn(Code code) {
        return IntStream.range(0, code.size())
                .filter(i -> code.at(i).is("main") && code.at(i + 1).is("(") && code.opener(i) < 0)
                .max()
                .orElse(0);
    }

    private static String opening(String namespace, String source) {
        return "#line 1 \"" + namespace + "\"\nnamespace " + namespace + " {\n"
                + INCLUDE.matcher(source).replaceAll("") + "\n";
    }

    private static String undefining(String source) {
        return DEFINE.matcher(source)
                .results()
                .map(name -> "#undef " + name.group(1) + "\n")
                .collect(Collectors.joining());
    }

    private static byte[] numbered(int number, byte[] input) {
        return ByteBuffer.allocate(input.length + 1)
                .put((byte) (64 + number))
                .put(input)
                .array();
    }
}
