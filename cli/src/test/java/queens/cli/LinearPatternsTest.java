package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.StringReader;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.checker.Languages;
import queens.testing.Fixtures;

/** Counts the characters that each regular expression of the product reads, so no clock is involved. */
class LinearPatternsTest {
    private static final int LENGTH = 1500;
    /** These meet only text of a stated, small length: a file's name, or one line of at most 1,000 characters. */
    private static final Set<String> ON_SHORT_TEXT = Set.of(
            "CompileHints.PROSE",
            "AssignmentTitle.NUMBER",
            "AssignmentTitle.WORD",
            "TitleGuard.CHAOXING_DOWNLOAD",
            "TitleGuard.MOODLE_DOWNLOAD",
            "TitleGuard.MOODLE_SHEET");

    private static final List<String> COMMON =
            List.of(" ", "\n", "\t", "a", "1", "(", "\"", "/*", "中", "\\", ".", "/", "#", "'", "\u0301");

    static Stream<Arguments> patterns() throws Exception {
        var all = new TreeMap<String, Pattern>();
        for (var type : new ClassFileImporter()
                .withImportOption(location -> !location.contains("/test-classes/"))
                .importPackages("queens")) {
            for (JavaField field : type.getFields()) {
                if (field.getRawType().isEquivalentTo(Pattern.class)
                        && java.lang.reflect.Modifier.isStatic(field.reflect().getModifiers())) {
                    Field constant = field.reflect();
                    constant.setAccessible(true);
                    all.put(type.getSimpleName() + "." + field.getName(), (Pattern) constant.get(null));
                }
            }
        }
        var languages = new Properties();
        languages.load(Languages.class.getResourceAsStream("languages.properties"));
        languages.load(new StringReader(Files.readString(Fixtures.ROOT.resolve("docs/examples/languages.properties"))));
        languages.stringPropertyNames().stream()
                .filter(key -> key.matches(".*\\.(entry|mentions|uses|drop|out_of_memory|prepare_when)"))
                .forEach(key -> all.put(key, Pattern.compile(languages.getProperty(key))));
        assertThat(all).containsKeys("python.mentions").containsKeys(ON_SHORT_TEXT.toArray(String[]::new));
        return all.entrySet().stream()
                .filter(entry -> !ON_SHORT_TEXT.contains(entry.getKey()))
                .map(entry -> Arguments.of(entry.getKey(), entry.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("patterns")
    void twiceTheTextTakesAboutTwiceTheSteps(String name, Pattern pattern) {
        assertThat(textThatItIsSlowOn(pattern)).as(name).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\(.*\\)", "(?m)^\\s*limit=", "error: (.+?) here"})
    void aQuadraticExpressionIsNoticed(String pattern) {
        assertThat(textThatItIsSlowOn(Pattern.compile(pattern))).isPresent();
    }

    /** Tries a seeded start and a repeated piece, both made of the expression's own words and of common characters. */
    private static Optional<String> textThatItIsSlowOn(Pattern pattern) {
        var pieces = new ArrayList<>(COMMON);
        Pattern.compile("[a-zA-Z_]{2,}:? ?|[^\\w\\\\]")
                .matcher(pattern.pattern().replaceAll("\\\\[a-z]", " "))
                .results()
                .map(MatchResult::group)
                .distinct()
                .forEach(pieces::add);
        var random = new Random(1);
        for (int i = 0; i < pieces.size() + 150; i++) {
            String start = i < pieces.size() ? "" : draw(pieces, random, random.nextInt(3));
            String piece = i < pieces.size() ? pieces.get(i) : draw(pieces, random, 1 + random.nextInt(2));
            int times = LENGTH / piece.length();
            if (steps(pattern, start + piece.repeat(2 * times))
                    > 3 * steps(pattern, start + piece.repeat(times)) + LENGTH) {
                return Optional.of("\"" + start + "\" and then many of \"" + piece + "\"");
            }
        }
        return Optional.empty();
    }

    private static String draw(List<String> pieces, Random random, int count) {
        return random.ints(count, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
    }

    private static long steps(Pattern pattern, String text) {
        long[] steps = {0};
        var matcher = pattern.matcher(new CharSequence() {
            @Override
            public char charAt(int index) {
                steps[0]++;
                return text.charAt(index);
            }

            @Override
            public int length() {
                return text.length();
            }

            @Override
            public CharSequence subSequence(int start, int end) {
                return text.substring(start, end);
            }

            @Override
            public String toString() {
                return text;
            }
        });
        while (matcher.find()) {
            steps[0]++;
        }
        return steps[0];
    }
}
