package queens.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import org.junit.jupiter.api.Test;

/** The boundaries that Maven's dependencies cannot hold, since they are transitive. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("queens");

    @Test
    void theCheckerKnowsNothingOfQueens() {
        noClasses()
                .that()
                .resideInAPackage("queens.checker")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("queens.board")
                .check(MAIN);
    }

    /** JavaBuild is a program of its own, which runs in the sandbox. */
    @Test
    void librariesNeitherPrintNorExit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("queens.cli")
                .and()
                .doNotHaveSimpleName("JavaBuild")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(MAIN);
    }
}
