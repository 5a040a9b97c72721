package queens.workbench.grade.evidence;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queens.checker.Build;
import queens.checker.Language;
import queens.checker.project.Source;
import queens.suite.FileTree;
import queens.support.text.Excerpt;
import queens.workbench.source.Token;
import queens.workbench.source.Tokenizer;

/**
 * A program's fingerprints, by winnowing (Schleimer, Wilkerson and Aiken, 2003): of the hashes of all runs of tokens, the
 * least in each window is kept. A name counts only by where it last stood in its run, so renaming changes nothing.
 */
public final class Fingerprints {
    private static final int RUN = 12;
    private static final int WINDOW = 3;
    private static final int MAX_CHARACTERS = 100_000;

    /** These stay themselves. Any other word may be a name of the student's own. */
    private static final Set<String> KEYWORDS = Set.of(
            ("if else elif for while do switch case break continue return int long short char bool boolean void double float unsigned auto const static "
                            + "struct class new def global nonlocal in not and or range true false True False cin cout scanf printf print input abs vector")
                    .split(" "));

    /** Layout by other means. */
    private static final Set<String> IGNORED = Set.of("{", "}", ";", "std", "::", "endl", "public", "private", "final");

    /** All the sources, one after another. */
    public final String text;

    private final List<Token> tokens;
    private final Set<Token> partStarts = new HashSet<>();

    /** Where each run starts, and its hash. */
    private final int[] starts;

    private final int[] runs;

    public Fingerprints(Build build) {
        this(build.sources(), build.language());
    }

    Fingerprints(Source source) {
        this(List.of(source.file()), Optional.of(source.language()));
    }

    private Fingerprints(List<FileTree.Entry> sources, Optional<Language> writtenIn) {
        StringBuilder all = new StringBuilder();
        for (FileTree.Entry source : sources) {
            try {
                all.append(source.content().text().stripTrailing()).append('\n');
            } catch (IOException goneSinceItWasBuilt) {
                all.append('\n');
            }
        }
        this.text = Excerpt.block(all.substring(0, Math.min(all.length(), MAX_CHARACTERS)), Integer.MAX_VALUE);
        List<Token> written =
                writtenIn.map(language -> Tokenizer.split(text, language)).orElse(List.of());
        findParts(written, writtenIn.map(Language::id).orElse(""));
        this.tokens = plain(written);
        this.starts = IntStream.rangeClosed(0, tokens.size() - RUN)
                .filter(start -> tokens.subList(start + 1, start + RUN).stream().noneMatch(partStarts::contains))
                .toArray();
        this.runs = Arrays.stream(starts).map(this::hashOfRun).toArray();
    }

    IntStream all() {
        return Arrays.stream(runs);
    }

    int[] winnowed() {
        return IntStream.rangeClosed(0, runs.length - WINDOW)
                .map(start -> Arrays.stream(runs, start, start + WINDOW).min().orElseThrow())
                .distinct()
                .toArray();
    }

    /** The characters of this program that lie in a run which the other has too. */
    public BitSet sharedWith(Fingerprints other) {
        Set<Integer> theirs = Arrays.stream(other.runs).boxed().collect(Collectors.toSet());
        BitSet shared = new BitSet();
        for (int run = 0; run < runs.length; run++) {
            int start = starts[run];
            for (int i = start; i < start + RUN && theirs.contains(runs[run]); i++) {
                Token token = tokens.get(i);
                boolean joins = i > start
                        && tokens.get(i - 1).line() == token.line()
                        && tokens.get(i - 1).end() <= token.start();
                shared.set(joins ? tokens.get(i - 1).end() : token.start(), token.end());
            }
        }
        return shared;
    }

    /** No run crosses from one function or global declaration into the next, so their order does not matter. */
    private void findParts(List<Token> written, String language) {
        int outermost = language.matches("java|csharp") ? 1 : 0;
        int depth = 0;
        boolean ended = false;
        boolean indented = false;
        for (Token token : written) {
            if (language.startsWith("py")) {
                boolean atMargin = token.start() == 0 || text.charAt(token.start() - 1) == '\n';
                ended = token.is("def") || (atMargin && indented);
                indented = token.is("def") || (indented && !atMargin);
            }
            if (ended && !IGNORED.contains(token.text())) {
                partStarts.add(token);
                ended = false;
            }
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            ended |= depth <= outermost && token.is("}", ";");
        }
    }

    /** {@code ++i} reads as {@code i++}. */
    private static List<Token> plain(List<Token> all) {
        List<Token> tokens = new ArrayList<>(all);
        for (int i = 1; i + 2 < tokens.size(); i++) {
            if (tokens.get(i).is("++", "--")
                    && tokens.get(i - 1).is(";", "{", "}", ")")
                    && tokens.get(i + 2).is(")", ";")) {
                Collections.swap(tokens, i, ++i);
            }
        }
        tokens.removeIf(token -> IGNORED.contains(token.text()));
        return tokens;
    }

    private int hashOfRun(int start) {
        int hash = 0;
        for (int i = start; i < start + RUN; i++) {
            Token token = tokens.get(i);
            int value = switch (token.sort()) {
                case WORD -> KEYWORDS.contains(token.text()) ? token.text().hashCode() : distanceBack(i, start);
                // Beyond 2, a number is mostly an array's size, which anyone can change.
                case NUMBER -> token.is("0", "1", "2") ? token.text().hashCode() : -1;
                case STRING -> -2;
                case SYMBOL -> token.text().hashCode();
            };
            hash = Integer.rotateLeft((hash + value) * 0x9E3779B1, 13);
        }
        return hash;
    }

    private int distanceBack(int at, int start) {
        for (int i = at - 1; i >= start; i--) {
            if (tokens.get(i).text().equals(tokens.get(at).text())) {
                return at - i;
            }
        }
        return 0;
    }
}
