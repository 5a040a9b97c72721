package queens.workbench.grade.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An example of each rule. Students are positions in the roster. */
class NameRuleTest {
    private static final Roster ROSTER = new Roster(List.of(
            new Roster.Student("260101", "Amy"),
            new Roster.Student("12", "Bob"),
            new Roster.Student("260103", "李娜"),
            new Roster.Student("260104", "王芳")));

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            ID_WITH_ANOTHERS_NAME     | 260101_Bob     | [0, 1] | UNSURE
            ID                        | 260101         | [0]    | SURE
            ID                        | 12_Bob         | [1]    | SURE
            ID                        | 260101Amy李娜娜 | [0]    | SURE
            SEAT_NUMBER_WITH_ANOTHER  | 12_Amy         | [1, 0] | UNSURE
            PARTNERS                  | 260101_260103  | [0, 2] | SURE
            PARTNERS                  | 260101_Amy_Bob | [0, 1] | SURE
            PARTNERS                  | Amy_Bob        | [0, 1] | SURE
            PARTNERS                  | 李娜和王芳      | [2, 3] | SURE
            PARTNERS                  | 王芳李娜        | [2, 3] | SURE
            ONE_OF_SEVERAL            | 260101_P260103 | [0, 2] | UNSURE
            ONE_OF_SEVERAL            | 王芳_李娜娜     | [2, 3] | UNSURE
            SEAT_NUMBER_AS_ID         | student12      | [1]    | SURE
            SEAT_NUMBER_LATER_IN_NAME | queens_12      | [1]    | IF_USUAL
            NO_ID_AND_NO_NAME         | hw12           | [1]    | UNSURE
            NO_ID_AND_NO_NAME         | group 12       | [1]    | UNSURE
            NO_ID_AND_NO_NAME         | main           | []     | UNSURE
            PART_OF_A_LONGER_NAME     | 李娜娜          | [2]    | UNSURE
            NAME_WITH_A_STRANGE_ID    | 260199_Amy     | [0]    | IF_USUAL
            NAME                      | amy (1)    | [0]    | SURE
            """)
    void decides(NameRule rule, String fileName, String students, Match.Certainty certainty) {
        assertThat(NameRule.firstFor(new MentionFinder(ROSTER).cluesIn(fileName)))
                .isEqualTo(rule);
        var match = new RosterMatcher(ROSTER).match(fileName);
        assertThat(match.students()).hasToString(students);
        assertThat(match.certainty()).isEqualTo(certainty);
    }
}
