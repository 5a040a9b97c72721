package queens.suite.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.Limits;
import queens.suite.TestCase;
import queens.suite.TestSet;
import queens.suite.parts.CheckerSpec;

class UojReaderTest {
    private static final String CONF =
            "use_builtin_judger on|use_builtin_checker ncmp|n_tests 3|input_pre a|input_suf in|output_pre a|output_suf ans|";

    @TempDir
    Path dir;

    private TestSet open(String more) throws IOException {
        return Opened.set(dir, "problem.conf", CONF + more, "a1*", "a2*", "a3*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    show_in off                     ; ''
    point_score 10|point_score_3 80 ; 1 100 SUM 10/10/80
    n_subtasks 1                    ; 1 100 MIN 3
    n_subtasks 2|subtask_end_1 1|subtask_score_1 10|subtask_end_2 3|subtask_score_2 90|subtask_dependence_2 1 ; 1 10 MIN 1, 2 90 MIN 2 [1]
    n_subtasks 2|subtask_type min|subtask_end_1 1|subtask_end_2 3|subtask_dependence_2 many|subtask_dependence_2_1 1 ; 1 50 MIN 1, 2 50 MIN 3
    """)
    void readsScores(String more, String expected) throws IOException {
        var set = open(more);
        assertThat(Opened.subtasks(set.parts())).isEqualTo(expected);
        assertThat(set.notes()).isEmpty();
    }

    @Test
    void readsLimitsExtraTestsAndTheChecker() throws IOException {
        Opened.write(dir, "ex_a1*");
        var set = open("time_limit 3|memory_limit 64|output_limit 1|n_ex_tests 1|n_sample_tests 1|odd on");
        assertThat(set.limits()).hasToString("3 s, 64 MiB");
        assertThat(set.limits().outputBytes()).hasValue(1 << 20);
        assertThat(set.tests())
                .filteredOn(TestCase::sample)
                .extracting(TestCase::name)
                .containsExactly("ex_a1");
        assertThat(set.parts().checker()).isEqualTo(new CheckerSpec.Stock("ncmp"));
        assertThat(set.notes().toString()).contains("odd (problem.conf)");
    }

    @Test
    void readsAnInteractorAndAnImplementer() throws IOException {
        Opened.write(dir, "interactor.cpp", "", "require/implementer.cpp", "", "require/a.h", "");
        assertThat(Opened.harness(
                        open("interaction_mode on|with_implementer on").parts()))
                .isEqualTo("HYDRO interactor.cpp require/a.h [.cpp] implementer.cpp a.h");
    }

    @ParameterizedTest
    @CsvSource({
        "use_builtin_judger off, judger",
        "submit_answer on, submit_answer",
        "token x, token",
        "n_subtasks 1|subtask_type odd, scoring rule"
    })
    void refusesByName(String more, String reason) throws IOException {
        assertThat(open(more).refusal().orElseThrow().toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "n_tests 4, a4.in",
        "n_tests 999999999, n_tests",
        "n_subtasks 2|subtask_end_1 7, subtask_end_1",
        "n_subtasks 2|subtask_dependence_1 2, depends on 2"
    })
    void aMistakeIsNamed(String more, String reason) {
        assertThatThrownBy(() -> open(more)).hasMessageContaining(reason);
    }

    @Test
    void aTestHasItsOwnLimits() throws IOException {
        Limits limits = open("time_limit 3|time_limit_2 1|memory_limit_3 512|output_limit_1 1")
                .limits();
        assertThat(Stream.of("a1", "a2", "a3").map(test -> limits.forTest(test).toString()))
                .containsExactly("3 s, 256 MiB", "1 s, 256 MiB", "3 s, 512 MiB");
        assertThat(limits.forTest("a1").outputBytes()).hasValue(1 << 20);
        assertThat(limits.forTest("a2").outputBytes()).hasValue(64 << 20);
    }
}
