package queens.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import queens.testing.Fixtures;

class ApiTest {
    @ParameterizedTest
    @MethodSource("queens.cli.release.Release#all")
    void theReleasedApiIsStillThere(Release release) throws IOException {
        assertThat(Api.breaks(release.lines("api.txt"), Api.listing(Api.classes())))
                .isEmpty();
    }

    @Test
    void theRootsAreTheTypesThatTheDocumentNames() throws IOException {
        List<String> named = Pattern.compile("`((?:[a-z]+\\.)*\\*?[A-Z]\\w*)`")
                .matcher(Files.readString(Fixtures.ROOT.resolve("docs/api.md")))
                .results()
                .map(name -> name.group(1))
                .filter(name -> !name.equals("IOException"))
                .flatMap(ApiTest::expand)
                .distinct()
                .toList();

        assertThat(named).allSatisfy(name -> assertThat(Api.ROOTS).anyMatch(root -> root.endsWith("." + name), name));
        assertThat(Api.ROOTS).allMatch(root -> named.stream().anyMatch(name -> root.endsWith("." + name)));
    }

    /** A name such as report.*Report stands for the workbench's public classes that fit it. */
    private static Stream<String> expand(String name) {
        int star = name.indexOf(".*");
        if (star < 0) {
            return Stream.of(name);
        }
        return new ClassFileImporter()
                .importPackages("queens.workbench." + name.substring(0, star)).stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaClass::getSimpleName)
                        .filter(simple -> simple.endsWith(name.substring(star + 2)));
    }

    @Test
    void builtInIsPromisedWithoutItsTextMethod() {
        assertThat(Api.listing(Api.classes()))
                .filteredOn(line -> line.startsWith("queens.workbench.BuiltIn |"))
                .anyMatch(line -> line.contains("method suite("))
                .noneMatch(line -> line.contains("method text("));
    }

    @Test
    void typesAreFollowedThroughGenericSignatures() {
        assertThat(Api.closure(List.of(Mentions.class)))
                .containsExactlyInAnyOrder(Mentions.class, Pair.class, Colour.class);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a method removed; Plain; Empty; gone: T | public | method size
            a class made final; Empty; Closed; gone: T | public static | class
            a method made static; Plain; Static; gone: T | public | method size
            a method made protected; Plain; Protected; gone: T | public | method size
            another type argument; Plain; Retyped; gone: T | public | method size
            a new checked exception; Plain; Throwing; gone: T | public | method size
            a field removed; WithField; Empty; gone: T | public static final | field LIMIT
            a supertype removed; Marked; Empty; gone: T | public | supertype java.io.Serializable
            an enum constant removed; Colour; Black; gone: T | public static | constant WHITE
            a component without the old constructor; Pair; Triple; gone: T | public | constructor(int, int)
            a new abstract method; Task; LongerTask; new abstract method: T | public abstract | method stop
            an inherited abstract method; Task; ClosingTask; new abstract method: T | public abstract | method close
            a default body removed; KindTask; LongerTask; gone: T | public | method stop
            """)
    void aBreakIsFound(String change, String before, String after, String expected) throws ClassNotFoundException {
        assertThat(Api.breaks(listing(before), listing(after)))
                .as(change)
                .singleElement()
                .asString()
                .startsWith(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            a method; Empty; Plain
            a field; Empty; WithField
            a supertype; Empty; Marked
            final dropped; Closed; Empty
            protected made public; Protected; Plain
            a method moved up; Plain; Heir
            an enum constant; Black; Colour
            a component with the old constructor; Pair; KindTriple
            a default method; Task; KindTask
            a body for an abstract method; LongerTask; KindTask
            """)
    void anAdditionPasses(String change, String before, String after) throws ClassNotFoundException {
        assertThat(listing(after)).as(change).isNotEqualTo(listing(before));
        assertThat(Api.breaks(listing(before), listing(after))).as(change).isEmpty();
    }

    /** Under one name, two of the classes below are two versions of a type. */
    private static List<String> listing(String simpleName) throws ClassNotFoundException {
        Class<?> type = Class.forName(ApiTest.class.getName() + "$" + simpleName);
        return Api.listing(List.of(type)).stream()
                .map(line -> line.replace(type.getName(), "T"))
                .toList();
    }

    public static class Empty {}

    public static final class Closed {}

    @SuppressWarnings("serial")
    public static class Marked implements Serializable {}

    public static class WithField {
        public static final int LIMIT = 1;
    }

    public static class Plain {
        public List<Integer> size() {
            return List.of();
        }
    }

    public static class Heir extends Plain {}

    public static class Static {
        public static List<Integer> size() {
            return List.of();
        }
    }

    public static class Protected {
        protected List<Integer> size() {
            return List.of();
        }
    }

    public static class Retyped {
        public List<Long> size() {
            return List.of();
        }
    }

    public static class Throwing {
        public List<Integer> size() throws IOException {
            return List.of();
        }
    }

    public enum Colour {
        BLACK,
        WHITE
    }

    public enum Black {
        BLACK
    }

    public record Pair(int a, int b) {}

    public record Triple(int a, int b, int c) {}

    public record KindTriple(int a, int b, int c) {
        public KindTriple(int a, int b) {
            this(a, b, 0);
        }
    }

    public interface Task {
        void start();
    }

    public interface LongerTask {
        void start();

        void stop();
    }

    public interface KindTask {
        void start();

        default void stop() {}
    }

    public interface ClosingTask extends Closeable {
        void start();
    }

    public interface Mentions {
        Map<? extends Pair, Colour[]> colours();
    }
}
