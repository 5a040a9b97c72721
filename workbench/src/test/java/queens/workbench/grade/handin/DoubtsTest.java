package queens.workbench.grade.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;
import queens.testing.Fixtures;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;

/**
 * Who is credited, and who is in doubt. Each student's row is written as the numbers of their hand-ins in the download,
 * then ? for each that may be theirs, D for a draft and X for damage.
 */
class DoubtsTest {
    private static final String PLAIN = "id,name\n1001,Ada Quill\n1002,Bo Reed\n1003,Cy Voss\n1004,Di Marsh";
    private static final String MOODLE =
            "Identifier,Full name,Group,Status\nParticipant 11,Ada O'Quill,Red,\nParticipant 12,Bo Reed,Red,\nParticipant 13,Cy Voss,Blue,\nParticipant 14,Di Marsh,Default group,";
    private static final String CANVAS =
            "Student,ID,SIS User ID,Section,Team\n\"Quill, Ada\",41,1001,S,Red Team\n\"Reed, Bo\",42,1002,S,Red Team\n\"Voss, Cy\",43,1003,S,Blue\n\"Marsh, Di\",44,1004,S,Blue";

    @TempDir
    Path dir;

    private final List<Message> notes = new ArrayList<>();

    private List<StudentRow> match(String roster, Map<String, List<Integer>> assigned, byte[] zip) throws IOException {
        var matcher = new RosterMatcher(Roster.read(Files.writeString(dir.resolve("roster.csv"), roster)));
        var languages = Languages.builtIn();
        try (var tree = FileTree.open(Files.write(dir.resolve("class.zip"), zip), FileTree.Links.REFUSE);
                var archives = new InnerArchives()) {
            var finder = new HandInFinder(languages, matcher, archives);
            var matched = new HandInMatcher(matcher, languages, finder.find(tree, file -> false), assigned);
            notes.addAll(Lists.concat(finder.notes(), matched.notes()));
            return matched.rows().subList(0, matcher.students().size());
        }
    }

    /** Each # in a path stands for Moodle's ending. */
    private static List<String> paths(String text) {
        return List.of(text.replace("#", "_assignsubmission_file_/a.c").split("; "));
    }

    private static byte[] zipOf(String paths) throws IOException {
        return Fixtures.zip(
                UTF_8,
                paths(paths).stream().flatMap(path -> Stream.of(path, "text")).toArray());
    }

    private String outcome(String roster, String paths, Map<String, List<Integer>> assigned) throws IOException {
        Function<HandIn, String> number = handIn -> ""
                + (1
                        + IntStream.range(0, paths(paths).size())
                                .filter(i -> paths(paths).get(i).startsWith(handIn.path()))
                                .findFirst()
                                .orElseThrow());
        return match(roster, assigned, zipOf(paths)).stream()
                .map(row -> Stream.concat(
                                row.handIns().stream().map(number),
                                row.doubts().stream().map(doubt -> switch (doubt.kind()) {
                                    case MAY_BE_THEIRS -> "?" + number.apply(doubt.handIn());
                                    case DRAFT -> "D";
                                    case DAMAGED -> "X";
                                }))
                        .collect(Collectors.joining()))
                .map(text -> text.isEmpty() ? "-" : text)
                .collect(Collectors.joining(" "));
    }

    private static String grouped(String groups) {
        String[] names = groups.split(" ", -1);
        return IntStream.range(0, names.length)
                .mapToObj(i -> (1001 + i) + "," + names[i])
                .collect(Collectors.joining("\n", "学号,小组\n", ""));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a clean class               | 1001.c; Bo Reed.c; 1003_Cy_Voss/a.c     | 1 2 3 -
            a name and an id disagree   | 1001_Bo Reed.c; 1002.c                  | ?1 2?1 - -
            a near miss                 | 1001.c; Cy Vos.c                        | 1 - ?2 -
            no likeness at all          | 1001.c; homework.c                      | 1 ?2 ?2 ?2
            a likeness to one who is in | 1001.c; Ada Quil.c                      | 1?2 ?2 ?2 ?2
            partners                    | 1001_1002_sum.c; 1003.c                 | 1 1 2 -
            one's own wins              | 1001_1002.c; 1002.c                     | 1 2 - -
            a report is no program      | 1001_1002.c; 1002_report.pdf            | 1 12 - -
            both have their own         | 1001_1002.c; 1001.c; 1002.c             | 2?1 3?1 - -
            a problem's number as an id | 1002_1001.c; 1003_1001.c                | ?1?2 1 2 -
            partners in an upload       | Ada Quill_7_assignsubmission_file_/1001_1002.c | 1 1 - -
            names that look like Canvas's | lab_3_1001_q.c; lab_3_1002_q.c        | 1 2 - -
            an archive that is none     | 1001.tar.gz; 1002.c                     | 1X 2 - -
            such an archive of no one's | 1001.c; rest.zip                        | 1 ?2X ?2X ?2X
            packed data is no program   | 1001/a.c; 1001/data.csv.gz; 1002.c      | 1 3 - -
            an entry that leads outside | ../1001.c; ../x.c; 1002.c               | 1X 3 - -
            """)
    void withAPlainRoster(String what, String paths, String expected) throws IOException {
        assertThat(outcome(PLAIN, paths, Map.of())).as(what).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            named for the group          | Red Red Blue Blue | Red.c; blue.c                | 1 1 2 2
            numbered groups              | 1 1 2 2 12 12     | 实验2第一组.c; lab1_Team02.c; 第十二组.c | 1 1 2 2 3 3
            the class adds a title       | Red Red Blue Blue | lab_red.c; lab_blue.c        | 1 1 2 2
            a group's name by chance     | Red Red Blue Blue | red_black.c; 1003.c          | ?1 ?1 2 2
            named for one member         | A A B B           | 1002.c; 1003.c               | 1 1 2 2
            a member's own wins          | A A A B B         | group A.c; 1002.c; 1004.c    | 1 2 1 3 3
            two members have their own   | A A A B B C C D D | 1001.c; 1002.c; 1004.c; 1006.c; 1008.c | 1 2 ?1?2 3 3 4 4 5 5
            sections                     | A A A B B B       | 1001.c; 1002.c; 1004.c; 1005.c | 1 2 - 3 4 -
            a file named for a section   | T1 T1 T1 T2 T2    | 1001.c; 1002.c; T1.c; 1004.c; 1005.c | 1 2 ?3 4 5
            teams or sections            | A A B B           | 1001.c; 1002.c; 1003.c       | 1 2 3 ?3
            too large for a team         | A A A A A A A A A B | 1001.c; 1010.c             | 1 ?1 ?1 ?1 ?1 ?1 ?1 ?1 ?1 2
            one value for the class      | A A A             | 1001.c                       | 1 - -
            words for no group           | - - 无 无 A A      | 1001.c; 1003.c; 1005.c       | 1 - 2 - 3 3
            """)
    void withAColumnOfGroups(String what, String groups, String paths, String expected) throws IOException {
        assertThat(outcome(grouped(groups), paths, Map.of())).as(what).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the number is the group's    | Group | Red_13#; Blue_11#; Default group# | 1 1 2 3
            no column of groups          | Other | Red_13#; Blue_11#                 | ?2?1 ?2?1 ?2?1 ?2?1
            two groups of one name       | Group | Red_1#; Red_2#; Blue_3#           | ?1?2 ?1?2 3 -
            a name without punctuation   | Other | Ada OQuill_11#; Participant_12#   | 1 2 - -
            another assignment's numbers | Other | Bo Reed_13#; Di Marsh_15#         | - ?1 ?1 ?2
            """)
    void onMoodle(String what, String column, String paths, String expected) throws IOException {
        assertThat(outcome(MOODLE.replace("Group", column), paths, Map.of()))
                .as(what)
                .isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a member's id            | Team  | redteam_42_901_a.c; blue_43_902_a.c   | 1 1 2 2
            an outsider's id         | Team  | redteam_43_901_a.c                    | ?1 ?1 ?1 -
            no column of groups      | Other | redteam_42_901_a.c                    | - 1 - -
            another student's name   | Other | quillada_42_901_a.c                   | ?1 ?1 - -
            a file's id is no partner | Other | quillada_41_1002_a.c                 | 1 - - -
            """)
    void onCanvas(String what, String column, String paths, String expected) throws IOException {
        assertThat(outcome(CANVAS.replace("Section,Team", "Section," + column), paths, Map.of()))
                .as(what)
                .isEqualTo(expected);
    }

    @Test
    void aGroupsRepositoryIsOneHandInWithItsTime() throws IOException {
        var rows = match(
                "roster_identifier,student_repository_name,group_name,submission_timestamp\n1001,lab-x,X,2026-03-02 21:15\n1002,lab-x,X,\n1003,lab-y,Y,",
                Map.of(),
                zipOf("lab-x/a.c; lab-y/a.c"));
        HandIn handIn = rows.get(0).handIns().get(0);
        assertThat(rows.get(1).handIns()).singleElement().isSameAs(handIn);
        assertThat(rows.get(1).handedIn(handIn)).contains(LocalDateTime.of(2026, 3, 2, 21, 15));
        assertThat(rows.get(2).handedIn(rows.get(2).handIns().get(0))).isEmpty();
    }

    @Test
    void anOverrideEndsTheDoubtAndMayNameSeveral() throws IOException {
        assertThat(outcome(PLAIN, "1001.c; homework.c", Map.of("homework.c", List.of(1, 2))))
                .isEqualTo("1 2 2 -");
        assertThat(outcome(PLAIN, "1001.c; 1002.c", Map.of("1002.c", List.of(2))))
                .isEqualTo("1 - 2 -");
    }

    @Test
    void confirmingOnePartnerLeavesTheOther() throws IOException {
        assertThat(outcome(PLAIN, "1001_1002.c; 1003.c", Map.of("1001_1002.c", List.of(1))))
                .isEqualTo("1 1 2 -");
        assertThat(outcome(grouped("A A B B"), "1001.c; 1002.c; 1003.c", Map.of("1003.c", List.of(3))))
                .isEqualTo("1 2 3 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Submitted for grading - 2 mins 3 secs late               | 1  | true
            Draft (not submitted) - Assignment is overdue by: 5 days | 1D | false
            No submission                                            | 1D | false
            已经提交 - 2 分钟之后                                       | 1  | true
            草稿（未提交）                                              | 1D | false
            """)
    void moodlesStatusIsRead(String status, String expected, boolean late) throws IOException {
        String roster =
                "Identifier,Full name,Status,Last modified (grade),Last modified (submission)\nParticipant 11,Ada,"
                        + status + ",2026-04-01 10:00,\"Monday, 2 March 2026, 9:15 PM\"";
        assertThat(outcome(roster, "Ada_11#", Map.of())).isEqualTo(expected);
        StudentRow row = match(roster, Map.of(), zipOf("Ada_11#")).get(0);
        assertThat(row.isLate()).isEqualTo(late);
        assertThat(row.handedIn(row.handIns().get(0))).contains(LocalDateTime.of(2026, 3, 2, 21, 15));
    }

    @Test
    void eachOfBlackboardsAttemptsHasItsOwnTime() throws IOException {
        StudentRow row = match(
                        "username\naq",
                        Map.of(),
                        zipOf("L_aq_attempt_2026-03-02-21-15-09_a.c; L_aq_attempt_2026-13-02-21-15-09_a.c"))
                .get(0);
        assertThat(row.handIns())
                .map(row::handedIn)
                .containsExactly(Optional.of(LocalDateTime.of(2026, 3, 2, 21, 15, 9)), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({"b.c,true", "b.h,true", "b.png,false", "b.txt,false", ".git/b.c,false", "build/b.c,false"})
    void aWrongChecksumMattersOnlyInWhatIsJudged(String name, boolean damaged) throws IOException {
        byte[] zip = Fixtures.zip(UTF_8, "1001/" + name, "text", "1001/a.c", "text", "1002.c", "text");
        int checksumInDirectory = new String(zip, ISO_8859_1).indexOf("PK\1\2") + 16;
        zip[checksumInDirectory] ^= 1;
        assertThat(match(PLAIN, Map.of(), zip).get(0).doubts())
                .map(Doubt::kind)
                .isEqualTo(damaged ? List.of(Doubt.Kind.DAMAGED) : List.of());
    }

    @Test
    void whatIsPassedOverIsListed() throws IOException {
        match(
                PLAIN,
                Map.of(),
                Fixtures.zip(
                        UTF_8,
                        "1001/a.c",
                        "",
                        "1001/out/b.c",
                        "",
                        "1001/.git/HEAD",
                        "",
                        "1001/.git/config",
                        "",
                        "1002.zip",
                        zipOf("a.c; .git/HEAD; .old.c"),
                        "__MACOSX/._a",
                        ""));
        assertThat(notes)
                .map(Message::toString)
                .containsExactly(
                        "skipped hidden and system files: .git/ in 2 places, 1002.zip/.old.c, __MACOSX/",
                        "skipped sources that tools wrote or that lie in build folders (1): 1001/out/b.c");
    }
}
