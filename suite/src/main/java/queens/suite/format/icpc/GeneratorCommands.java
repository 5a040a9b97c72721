package queens.suite.format.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.format.Programs;
import queens.suite.format.Settings;
import queens.suite.parts.SetterProgram;
import queens.suite.parts.TestRecipe;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;

/** Turns the commands of generators.yaml into programs with their arguments. */
final class GeneratorCommands {
    private static final Pattern SEED = Pattern.compile("\\{seed(?::\\d++)?}");
    private static final Pattern RANGE = Pattern.compile("\\A(-?\\d{1,15})\\.\\.=(-?\\d{1,15})");
    private static final int MAX_COUNT = 1000;

    private final Layout layout;
    private final IcpcPrograms programs;
    private final Settings declared;
    private final Map<String, Optional<SetterProgram>> found = new HashMap<>();

    /** {@code declared} lists the files of each generator that has several. */
    GeneratorCommands(Layout layout, IcpcPrograms programs, Settings declared) {
        this.layout = layout;
        this.programs = programs;
        this.declared = declared;
    }

    /** A path is relative to generators/, or to the package if it starts with a slash. */
    static String pathOf(String written) {
        return written.startsWith("/") ? written.substring(1) : "generators/" + written;
    }

    /** The values of {@code count}: a rule makes one test for each. */
    static List<Long> counts(Settings rule) {
        Settings count = rule.get("count");
        if (!count.isPresent()) {
            return List.of(1L);
        }
        Matcher range = RANGE.matcher(count.text().contains("..") ? count.text() : "1..=" + count.text());
        List<Long> counts = List.of();
        if (count.isList() && count.texts().stream().allMatch(text -> text.matches("-?\\d{1,15}"))) {
            counts = count.texts().stream().map(Long::valueOf).toList();
        } else if (range.matches()) {
            counts = LongStream.rangeClosed(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)))
                    .limit(MAX_COUNT + 1)
                    .boxed()
                    .toList();
        }
        if (counts.isEmpty() || counts.size() > MAX_COUNT) {
            throw new InvalidValueException(Message.of("package.not-an-amount", "count", "10", count.text()));
        }
        return counts;
    }

    /** The seed is the one that BAPCtools derives, so that the test is the setter's own. */
    Optional<SetterProgram> generator(String written, String salt, long count) throws IOException {
        String command = programs.withConstants(written)
                .replace("{count}", String.valueOf(count))
                .strip();
        String seed = String.valueOf(hash(salt + (count == 1 ? "" : ":" + (count - 1)) + command));
        return program(SEED.matcher(command).replaceAll(seed).replace("{name}", TestRecipe.WRITTEN));
    }

    private static int hash(String text) {
        try {
            return new BigInteger(1, MessageDigest.getInstance("SHA-512").digest(text.getBytes(UTF_8))).intValue()
                    & Integer.MAX_VALUE;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Empty if the package is refused for this program. */
    Optional<SetterProgram> program(String command) throws IOException {
        List<String> words = words(command);
        String name = words.isEmpty() ? "" : words.get(0);
        Optional<SetterProgram> program = found.get(name);
        if (program == null) {
            program = find(name);
            found.put(name, program);
        }
        return program.map(source -> Programs.withArguments(source, words.subList(1, words.size())));
    }

    private Optional<SetterProgram> find(String name) throws IOException {
        String path = pathOf(name);
        if (declared.get(name).hasContent()) {
            List<FileTree.Entry> files = new ArrayList<>();
            for (String file : declared.get(name).texts()) {
                files.add(Programs.renamed(
                        layout.file(pathOf(file))
                                .orElseThrow(() -> layout.missing(Message.of("package.lacks-program", pathOf(file)))),
                        Names.fileName(file)));
            }
            return Optional.of(programs.of(path, files));
        }
        if (layout.file(path).isEmpty() && !layout.hasFolder(path)) {
            throw layout.missing(Message.of("package.lacks-program", path));
        }
        Optional<SetterProgram> program = programs.at(path);
        layout.refuseIf(program.isEmpty(), Message.of("package.scripts", path));
        return program;
    }

    /** Splits a command as a POSIX shell would, without expanding anything. */
    private static List<String> words(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean started = false;
        char quote = 0;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            boolean separates = quote == 0 && Character.isWhitespace(c);
            if (separates) {
                if (started) {
                    words.add(word.toString());
                }
                word.setLength(0);
            } else if (c == '\\'
                    && i + 1 < command.length()
                    && (quote == 0 || (quote == '"' && "\"\\".indexOf(command.charAt(i + 1)) >= 0))) {
                word.append(command.charAt(++i));
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
            started = !separates;
        }
        if (started) {
            words.add(word.toString());
        }
        return words;
    }
}
