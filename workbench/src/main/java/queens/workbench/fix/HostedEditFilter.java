package queens.workbench.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import queens.board.Notation.Case;
import queens.checker.Program;
import queens.checker.Verdict;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.run.HelperResult;
import queens.suite.Limits;
import queens.workbench.source.Edit;

/**
 * Hands many edited Java or Python programs to one host, which runs them in its own process, since a new JVM or
 * interpreter costs more than most runs. The host reads a line {@code CPU_MILLIS INPUT} for each case and a line
 * {@code source TEXT} for each program, with the inputs and texts in hex. For each program it prints a line: its number,
 * and its outputs in hex up to its first failed run.
 */
record HostedEditFilter(SourceToFix subject, String hostName, String hostResource) implements EditFilter {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(10), 1024);
    private static final String NOT_BUILT = "-";

    @Override
    public int batchSize() {
        return 150;
    }

    @Override
    public boolean sparesStarts() {
        return true;
    }

    /** The host cannot tell a wrong output, so it gets the first case alone, which most edits fail. */
    @Override
    public Outcome run(List<Edit> edits, List<Case> cases) throws IOException {
        Outcome first = runAll(edits, cases.subList(0, 1));
        if (cases.size() > 1) {
            runAll(first.passed(), cases.subList(1, cases.size()))
                    .reached()
                    .forEach((edit, more) -> first.reached().put(edit, 1 + more));
        }
        return new Outcome(first.reached(), cases.size(), first.notBuilt());
    }

    @Override
    public Outcome runAll(List<Edit> edits, List<Case> cases) throws IOException {
        Outcome outcome = new Outcome(new LinkedHashMap<>(), cases.size(), new ArrayList<>());
        // A program that cannot be stopped ends the host, which then starts again after it.
        for (int done = 0; done < edits.size() && subject.hasTime().getAsBoolean(); ) {
            Program host = subject.build(hostName, SourceToFix.bundled(hostResource));
            if (host.build().verdict() != Verdict.AC) {
                return new Outcome(new HashMap<>(), cases.size(), edits);
            }
            List<Edit> rest = edits.subList(done, edits.size());
            HelperResult result = subject.run(host, request(rest, cases), LIMITS);
            int answered = 0;
            for (String line : new String(result.output(), ISO_8859_1).lines().toList()) {
                List<String> words = List.of(line.split(" ", -1));
                if (answered < rest.size()
                        && words.get(0).equals("" + answered)
                        && line.matches("[\\d ][\\p{XDigit} -]*+")) {
                    Edit edit = rest.get(answered++);
                    if (words.contains(NOT_BUILT)) {
                        outcome.notBuilt().add(edit);
                    } else {
                        outcome.reached().put(edit, passed(words.subList(1, words.size()), cases));
                    }
                }
            }
            done += answered == rest.size() ? answered : answered + (result.succeeded() && answered > 0 ? 0 : 1);
        }
        return outcome;
    }

    private byte[] request(List<Edit> edits, List<Case> cases) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (Case test : cases) {
            lines.append(test.limits().time().toMillis() + " "
                    + HexFormat.of().formatHex(test.input().read()) + "\n");
        }
        for (Edit edit : edits) {
            lines.append("source "
                    + HexFormat.of().formatHex(edit.applyTo(subject.code().text).getBytes(UTF_8)) + "\n");
        }
        return lines.toString().getBytes(ISO_8859_1);
    }

    private static int passed(List<String> outputs, List<Case> cases) throws IOException {
        int i = 0;
        while (i < cases.size()
                && i < outputs.size()
                && outputs.get(i).length() % 2 == 0
                && cases.get(i).verifier().accepts(HexFormat.of().parseHex(outputs.get(i)))) {
            i++;
        }
        return i;
    }
}
