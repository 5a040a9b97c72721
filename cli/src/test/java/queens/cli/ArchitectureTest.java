package queens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule holds for the main code, and fails on a few classes that are compiled here to break it. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("queens");

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({
        "checker,board",
        "suite,board.BoardParser",
        "problem.custom,board.BoardParser",
        "problem.custom,solver",
        "problem.custom,problem.queens",
        "workbench.explain,board",
        "workbench.explain,solver",
        "workbench.hack,solver",
        "workbench.export,solver",
        "cli.terminal,cli.view"
    })
    void aPackageKnowsNothingOf(String user, String other) throws IOException {
        ArchRule rule = Architecture.knowsNothingOf(user, other);
        rule.check(MAIN);
        String used = other.matches("[a-z.]+") ? other + ".B" : other;
        assertBroken(rule, linked(user + ".A>" + used), used);
    }

    @Test
    void theMainCodeHasNoCycle() {
        Architecture.NO_CYCLES.check(MAIN);
    }

    @ParameterizedTest
    @CsvSource({
        "x.a.A>x.b.B x.b.C>x.a.D, queens.x.a -> queens.x.b -> queens.x.a",
        "x.Entry>x.a.A x.a.B>x.Entry, queens.x.a -> queens.x.Entry -> queens.x.a",
        "x.a.A>x.Value x.Value>x.Entry x.Entry>x.a.B, queens.x.a -> queens.x.Value -> queens.x.Entry -> queens.x.a",
        "x.a.A>x.Value x.Value>x.b.B x.b.C>x.a.D, queens.x.a -> queens.x.Value -> queens.x.b -> queens.x.a",
        "x.y.a.deep.A>x.y.b.B x.y.b.C>x.y.a.D, queens.x.y.a -> queens.x.y.b -> queens.x.y.a"
    })
    void aCycleIsFoundAtAnyDepthAndThroughAParent(String links, String cycle) throws IOException {
        assertBroken(Architecture.NO_CYCLES, linked(links), cycle);
    }

    @Test
    void aValueTypeInTheParentIsNoCycle() throws IOException {
        Architecture.NO_CYCLES.check(linked("x.Entry>x.a.A x.a.A>x.Value x.Value>x.Other x.Other>x.Value"));
    }

    @Test
    void subPackagesDoNotUseTheEntryClassAboveThem() throws IOException {
        Architecture.ENTRY_CLASSES_STAY_ON_TOP.check(MAIN);
        assertBroken(Architecture.ENTRY_CLASSES_STAY_ON_TOP, linked("checker.a.A>checker.Judge"), "checker.a.A");
    }

    @Test
    void theWorkbenchKeepsItsLayers() {
        Architecture.LAYERS.check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "workbench.check.Culprit>workbench.report.B",
                "workbench.grade.deep.Culprit>workbench.hack.B",
                "workbench.Culprit>workbench.check.B",
                "workbench.score.Culprit>workbench.B",
                "workbench.unlisted.Culprit>workbench.score.B"
            })
    void aUseUpwardsOrSidewaysAndAPackageInNoLayerAreFound(String link) throws IOException {
        assertBroken(Architecture.LAYERS, linked(link), "Culprit");
    }

    @Test
    void onlyTheDefinitionsTellTheProblemsApart() {
        Architecture.ONLY_DEFINITIONS_NAME_A_PROBLEM.check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens.board.Problem.N_QUEENS", "queens.problem.queens.Alias.ONE"})
    void aProblemIsFoundUnderAnyName(String constant) throws IOException {
        var classes = compiled(Map.of(
                "board.Problem", "public static Problem N_QUEENS;",
                "problem.queens.Alias", "public static queens.board.Problem ONE = queens.board.Problem.N_QUEENS;",
                "workbench.Culprit", "Object problem = " + constant + ";"));
        assertBroken(Architecture.ONLY_DEFINITIONS_NAME_A_PROBLEM, classes, "Culprit");
    }

    @Test
    void librariesNeitherPrintNorExit() {
        Architecture.LIBRARIES_NEITHER_PRINT_NOR_EXIT.check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"System.out.println();", "System.exit(1);"})
    void printingAndExitingAreFound(String statement) throws IOException {
        var classes = compiled(Map.of("checker.Culprit", "void run() {" + statement + "}"));
        assertBroken(Architecture.LIBRARIES_NEITHER_PRINT_NOR_EXIT, classes, "Culprit");
    }

    private static void assertBroken(ArchRule rule, JavaClasses classes, String named) {
        assertThat(rule.evaluate(classes).getFailureReport().getDetails()).anyMatch(line -> line.contains(named));
    }

    /** In "a.A>b.B", the class {@code queens.a.A} has a field of the class {@code queens.b.B}. */
    private JavaClasses linked(String links) throws IOException {
        var bodies = new HashMap<String, String>();
        for (String link : links.split(" ", -1)) {
            String[] ends = link.split(">", -1);
            bodies.put(ends[0], "queens." + ends[1] + " used;");
            bodies.putIfAbsent(ends[1], "");
        }
        return compiled(bodies);
    }

    private JavaClasses compiled(Map<String, String> bodies) throws IOException {
        var arguments = new ArrayList<>(List.of("-proc:none", "-cp", dir.toString(), "-d", dir.toString()));
        for (var type : bodies.entrySet()) {
            int dot = type.getKey().lastIndexOf('.');
            String name = type.getKey().substring(dot + 1);
            String source = "package queens.%s; public class %s {%s}"
                    .formatted(type.getKey().substring(0, dot), name, type.getValue());
            arguments.add(Files.writeString(dir.resolve(name + ".java"), source).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new ClassFileImporter().importPath(dir);
    }
}
