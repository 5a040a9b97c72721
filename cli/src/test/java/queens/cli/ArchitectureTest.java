package queens.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queens.board.Problem;

/** The boundaries that Maven's dependencies cannot hold. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("queens");

    @ParameterizedTest
    @CsvSource({
        "checker,board..",
        "suite,board.BoardParser",
        "problem.custom,board.BoardParser",
        "problem.custom,solver..",
        "problem.custom,problem.queens..",
        "workbench.explain,board..",
        "workbench.explain,solver..",
        "workbench.explain,workbench.report..",
        "workbench.check,workbench.report..",
        "workbench.grade,workbench.report..",
        "workbench.hack,solver..",
        "workbench.export,solver..",
        "cli.terminal,cli.command..",
        "cli.terminal,cli.view..",
        "cli.view,cli.command..",
        "cli.option,cli.command.."
    })
    void aPackageKnowsNothingOf(String user, String other) {
        noClasses()
                .that()
                .resideInAPackage("queens." + user + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(("queens." + other).replace("..", "\\..*"))
                .check(MAIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "support",
                "suite",
                "solver",
                "checker",
                "generator",
                "problem",
                "workbench",
                "workbench.grade",
                "cli"
            })
    void subPackagesFormNoCycle(String parent) {
        slices().matching("queens." + parent + ".(*)..")
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    @Test
    void onlyTheDefinitionsTellTheProblemsApart() {
        noClasses()
                .that()
                .resideOutsideOfPackages("queens.problem.queens", "queens.board")
                .should()
                .accessField(Problem.class, "N_QUEENS")
                .orShould()
                .accessField(Problem.class, "TWO_N_QUEENS")
                .check(MAIN);
    }

    @Test
    void noPackageIsCrowded() {
        var files = MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(type -> !type.getSimpleName().matches("package-info|Jte.*"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
        assertThat(files).allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(17));
    }

    /** JavaBuild is a program of its own, which runs in the sandbox. */
    @Test
    void librariesNeitherPrintNorExit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("queens.cli..")
                .and()
                .doNotHaveSimpleName("JavaBuild")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(MAIN);
    }
}
