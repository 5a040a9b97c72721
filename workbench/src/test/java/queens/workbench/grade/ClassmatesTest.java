package queens.workbench.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.workbench.grade.roster.Roster;

class ClassmatesTest {
    private static final List<Roster.Student> STUDENTS = List.of(
            new Roster.Student("260101", "Amy Smith"),
            new Roster.Student("260102", "Bob Smith"),
            new Roster.Student("260103", "张三"),
            new Roster.Student("260104", "张三丰"),
            new Roster.Student("260105", "Müller, Jürgen"),
            new Roster.Student("7", "Max"),
            new Roster.Student("8", "𠮷田"));

    private final Classmates classmates = new Classmates(STUDENTS);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 260101_amy_smith/lab7.c | 260101_amy_smith/lab7.c
        0 | amy and bob.c           | amy and ***.c
        0 | from BOB/main.c         | from ***/main.c
        0 | AmyAndBobSmith.java     | AmyAnd***Smith.java
        0 | smithbob_12_34_a.c      | ***_12_34_a.c
        0 | s260102v2.c             | s***v2.c
        0 | 抄张三的.c              | 抄***的.c
        0 | 𠮷田.c                  | ***.c
        0 | zhangsan.c              | ***.c
        0 | San_Zhang.c             | ***_***.c
        0 | jurgen-MÜLLER.py        | ***-***.py
        3 | 张三丰的作业.c          | 张三丰的作业.c
        3 | 张三.c                  | ***.c
        2 | 张三丰.c                | ***.c
        """)
    void onlyOtherStudentsAreMasked(int student, String file, String shown) {
        assertThat(classmates
                        .maskFor(STUDENTS.get(student), List.of(file), () -> "")
                        .apply(file))
                .isEqualTo(shown);
    }

    @Test
    void aWordIsMaskedOnlyIfAFileHasItAndTheCodeDoesNot() {
        String log = "bob/max.c:7: error: 'max' undeclared";
        assertThat(classmates
                        .maskFor(STUDENTS.get(0), List.of("bob/max.c"), () -> "return max(a, b);")
                        .apply(log))
                .isEqualTo("***/max.c:7: error: 'max' undeclared");
        assertThat(classmates.maskFor(STUDENTS.get(0), List.of("a.c"), () -> "").apply(log))
                .isEqualTo(log);
    }
}
