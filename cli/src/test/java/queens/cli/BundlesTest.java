package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import queens.checker.Verdict;
import queens.problem.catalogue.Problems;
import queens.support.Message;
import queens.testing.Fixtures;
import queens.workbench.export.ExportFormat;

/** Holds both languages' bundles to each other, and to the code that uses them. */
class BundlesTest {
    private static final Pattern USE = Pattern.compile("Message\\.of\\(\\s*\"([\\w.-]+)\"\\s*([,)])");
    private static final Pattern LITERAL = Pattern.compile("\"([a-z]+\\.[\\w.-]*)\"");
    private static final Map<String, String> ENGLISH = new TreeMap<>();
    private static final Map<String, String> CHINESE = new TreeMap<>();
    private static final List<String> SOURCES = new ArrayList<>();

    @BeforeAll
    static void read() throws IOException {
        for (File module : Fixtures.ROOT.toFile().listFiles(folder -> new File(folder, "src/main").isDirectory())) {
            try (var files = Files.walk(module.toPath().resolve("src/main"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    if (file.getParent().endsWith("messages")) {
                        var texts = new Properties();
                        texts.load(new StringReader(Files.readString(file)));
                        texts.forEach((key, text) -> (file.toString().endsWith("_zh.properties") ? CHINESE : ENGLISH)
                                .put((String) key, (String) text));
                        assertThat(texts.stringPropertyNames())
                                .allMatch(key -> key.startsWith(
                                        file.getFileName().toString().split("[_.]", -1)[0] + "."));
                    } else if (file.toString().matches(".*\\.(java|jte)")) {
                        SOURCES.add(Files.readString(file));
                    }
                }
            }
        }
    }

    @Test
    void bothLanguagesHaveEveryKeyWithTheSameArguments() {
        assertThat(CHINESE.keySet()).hasSizeGreaterThan(500).containsExactlyElementsOf(ENGLISH.keySet());
        assertThat(ENGLISH.keySet())
                .filteredOn(key -> !arguments(ENGLISH.get(key)).equals(arguments(CHINESE.get(key))))
                .isEmpty();
    }

    @Test
    void noChineseTextIsLeftInEnglish() {
        assertThat(CHINESE.keySet())
                .filteredOn(key -> Pattern.compile("[a-z]{3} [a-z]{3}")
                                .matcher(CHINESE.get(key))
                                .find()
                        && CHINESE.get(key).equals(ENGLISH.get(key)))
                .isEmpty();
    }

    @Test
    void everyUseNamesAKeyAndGivesItsArguments() {
        var faults = new ArrayList<String>();
        for (String source : SOURCES) {
            for (var use = USE.matcher(source); use.find(); ) {
                String text = ENGLISH.get(use.group(1));
                int given = use.group(2).equals(")") ? 0 : countArguments(source, use.end());
                if (text == null
                        || !arguments(text)
                                .equals(IntStream.range(0, given).boxed().collect(Collectors.toSet()))) {
                    faults.add(use.group(1) + " with " + given + " arguments is: " + text);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    /** A literal that ends in a dot stands for the keys that are built from it. */
    @Test
    void everyKeyIsUsed() {
        var literals = SOURCES.stream()
                .flatMap(source -> LITERAL.matcher(source).results())
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        assertThat(ENGLISH.keySet())
                .filteredOn(key -> !literals.contains(key)
                        && literals.stream().noneMatch(start -> start.endsWith(".") && key.startsWith(start)))
                .isEmpty();
    }

    @Test
    void keysThatAreBuiltFromNamesExist() {
        var messages = new ArrayList<Message>();
        Stream.of(Verdict.values()).map(Verdict::message).forEach(messages::add);
        Stream.of(ExportFormat.values()).map(ExportFormat::nextStep).forEach(messages::add);
        Problems.BUILT_IN.forEach(
                problem -> problem.wrongPrograms().forEach(mistake -> messages.add(mistake.description())));
        assertThat(messages)
                .allSatisfy(message -> assertThat(message.in(Locale.CHINESE)).containsPattern("\\p{IsHan}"));
    }

    private static Set<Integer> arguments(String text) {
        return Pattern.compile("\\{(\\d)[|}]")
                .matcher(text)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .collect(Collectors.toSet());
    }

    private static int countArguments(String source, int from) {
        int count = 1;
        int depth = 0;
        for (var token = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])'|[(),]")
                        .matcher(source)
                        .region(from, source.length());
                depth >= 0 && token.find(); ) {
            depth += token.group().equals("(") ? 1 : token.group().equals(")") ? -1 : 0;
            count += depth == 0 && token.group().equals(",") ? 1 : 0;
        }
        return count;
    }
}
