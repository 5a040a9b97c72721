package queens.workbench.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queens.checker.Submission;
import queens.problem.catalogue.Problems;
import queens.suite.TestSet;
import queens.testing.Fixtures;
import queens.testing.Needs;
import queens.workbench.Exam;
import queens.workbench.check.Check;
import queens.workbench.grade.roster.Roster;

/** Every kind of real hand-in, and every explanation, gets the same verdict and words from check as from grade. */
class HandInKindsTest {
    /** The built-in tests that it takes to tell these hand-ins' mistakes apart. */
    private static final Set<String> NEEDED = Set.of("01", "02", "03", "06", "08", "09", "13", "17", "19", "23", "28");

    private static Grader grader;
    private static Check checked;
    private static Gradebook graded;

    @BeforeAll
    static void judgeTheClass(@TempDir Path dir, @TempDir Path suite) throws IOException {
        grader = new Grader();
        Needs.that(grader.judge.isConfined(), "the sandbox");
        Needs.that(System.getProperty("sun.jnu.encoding").equals("UTF-8"), "a UTF-8 locale");
        Needs.program("python3");
        var submissions = new ArrayList<Submission>();
        for (var kind : HandInKind.all()) {
            submissions.add(Submission.of(
                    Fixtures.write(dir, kind.file(), kind.source()).resolve(kind.file())));
        }
        for (var file :
                Fixtures.snapshot(Fixtures.TESTDATA.resolve("2n-queens")).entrySet()) {
            String name = file.getKey();
            if (name.equals("suite.properties")
                    || NEEDED.stream().anyMatch(number -> name.contains("/" + number + "-"))) {
                Fixtures.write(suite, name, file.getValue());
            }
        }
        try (var tests = TestSet.open(suite)) {
            var exam = new Exam(tests, Problems.of(tests, Optional.empty()));
            checked = grader.check(submissions, exam);
            graded = grader.grade(dir, Roster.NONE, exam);
        }
    }

    @AfterAll
    static void close() throws IOException {
        grader.close();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("queens.workbench.grade.HandInKind#all")
    void checkAndGradeAgree(HandInKind kind) {
        assertThat(checked.assessments())
                .filteredOn(assessment -> assessment.judgement().submission().endsWith("/" + kind.file()))
                .singleElement()
                .satisfies(assessment -> {
                    assertThat(assessment.judgement().verdict().name()).isEqualTo(kind.verdict());
                    assertThat(assessment.summary().toString() + "$").contains(kind.words());
                });
        assertThat(graded.grades())
                .filteredOn(
                        grade -> grade.judgement().orElseThrow().submission().equals(kind.file()))
                .singleElement()
                .satisfies(grade -> {
                    assertThat(grade.verdict()).isEqualTo(kind.verdict());
                    assertThat(grade.summary().toString() + "$").contains(kind.words());
                });
    }

    @Test
    void eachHandInHasOneRow() throws IOException {
        assertThat(graded.grades()).hasSameSizeAs(HandInKind.all());
    }

    @Test
    void severalFittingMistakesAreAllNamed(@TempDir Path dir) throws IOException {
        Fixtures.write(dir, "1.in", Fixtures.OPEN_4, "1.ans", "2", "2.in", Fixtures.BLOCKED_4, "2.ans", "0");
        var program = Submission.ofText("one.c", Fixtures.example("wrong_answer/one_colour.c"));
        try (var tests = TestSet.open(dir)) {
            var check = grader.check(List.of(program), new Exam(tests, Problems.of(tests, Optional.empty())));
            assertThat(check.assessments().get(0).summary().toString())
                    .contains("several mistakes fit its outputs: it counts one colour only; or ");
        }
    }
}
