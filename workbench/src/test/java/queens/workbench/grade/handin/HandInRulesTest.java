package queens.workbench.grade.handin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.workbench.grade.roster.Roster;
import queens.workbench.grade.roster.RosterMatcher;

/** An example of each rule. The first path says which file or folder is asked about. */
class HandInRulesTest {
    private static final Languages LANGUAGES = Languages.builtIn();
    private static final Roster ROSTER = new Roster(
            List.of(new Roster.Student("1", "Amy"), new Roster.Student("2", "Bob"), new Roster.Student("3", "Cat")));

    private static FileTree tree(String paths) {
        return FileTree.of(Stream.of(paths.split(" ")).collect(Collectors.toMap(path -> path, path -> new byte[0])));
    }

    private static List<FolderEntry> children(String paths) {
        return FolderEntry.allIn(
                "", tree(paths).files().values().stream().map(DownloadFile::of).toList(), new RosterMatcher(ROSTER));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            NAMED_BY_A_PLATFORM         | Amy_7_assignsubmission_file_/a.c | true  | false
            AMONG_OTHERS_WITHOUT_ROSTER | a/Amy.c a/Bob.c z.c              | false | false
            A_STUDENTS_AMONG_OTHERS     | Amy/Bob.c Amy/Cat.c z.c          | true  | false
            NOTHING_INSIDE              | torn.zip                         | true  | false
            FILES_NAME_SEVERAL_STUDENTS | a/Amy.c a/Bob.c z.c              | true  | true
            AMONG_OTHERS                | a/Amy.c z.c                      | true  | false
            NAMED_FOR_A_STUDENT         | Amy/1.c Amy/2.c                  | true  | false
            HOLDS_A_PLATFORMS_FILES     | a/x_7_assignsubmission_file_/a.c | true  | true
            SEVERAL_SEAT_NUMBERS        | a/1.c a/2.c a/pom.xml            | true  | true
            NOT_A_PROJECT               | a/x.c                            | true  | true
            MANY_PROGRAMS               | a/main.c a/x.c a/y.c             | true  | true
            PROJECT                     | a/src/x.c a/y.c a/z.c            | true  | false
            """)
    void tellsAWrapperFromAHandIn(WrapperRule rule, String paths, boolean hasRoster, boolean wraps) {
        var children = children(paths);
        var clues = new WrapperClues(
                children.get(0),
                children.size() == 1,
                false,
                new RosterMatcher(hasRoster ? ROSTER : Roster.NONE),
                LANGUAGES,
                new InnerArchives());
        assertThat(WrapperRule.firstFor(clues)).isEqualTo(rule);
        assertThat(rule.wraps).isEqualTo(wraps);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            PLATFORMS_NAME               | Amy_7_assignsubmission_file_/Bob.c | [0]    | [1]
            OWN_NAME                     | Amy/main.c                         | [0]    | []
            OWN_NAME                     | Amy/Amy_Bob.c                      | [0, 1] | []
            OWN_NAME                     | Amy/Amy.c Amy/Bob.c                | [0]    | [1]
            OWN_NAME                     | 1_Amy/Bob.c                        | [0]    | [1]
            OWN_NAME_AGAINST_FILES       | Amy/Bob.c                          | []     | [0, 1]
            OWN_NAME_AGAINST_FILES       | Amy_Bob/Cat.c                      | []     | [0, 1, 2]
            FILES_NAME_NO_ONE            | late/main.c                        | []     | []
            OWN_NAME_STAYS_IN_DOUBT      | 1_Bob/Bob.c                        | []     | [0, 1]
            FILES_MAY_BE_SEVERAL_PEOPLES | late/Amy.c late/x.c                | []     | [0]
            FILES_NAME_THE_OWNER         | late/Amy.c                         | [0]    | []
            FILES_NAME_THE_OWNER         | late/Amy_Bob.c                     | [0, 1] | []
            """)
    void findsTheOwner(OwnerRule rule, String paths, String holders, String candidates) {
        var clues = new OwnerClues(
                children(paths).get(0).unpack(new InnerArchives()), new RosterMatcher(ROSTER), LANGUAGES);
        assertThat(OwnerRule.firstFor(clues)).isEqualTo(rule);
        assertThat(rule.claim(clues).holders()).hasToString(holders);
        assertThat(rule.claim(clues).candidates()).hasToString(candidates);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            build output beside its source | Amy.exe Amy.c  | [Amy.c]          | [skipped Amy.exe: it is build output]
            no one's build output          | a.out Amy.c    | [Amy.c]          | [skipped a.out: it is build output]
            a student's only file          | Bob.exe Amy.c  | [Amy.c, Bob.exe] | []
            a document beside a program    | Amy.docx Amy.c | [Amy.c]          | [skipped Amy.docx: it is not a program, and one with that name is there]
            """)
    void skipsOnlyWhatIsNoHandIn(String what, String paths, String handIns, String notes) {
        var finder = new HandInFinder(LANGUAGES, new RosterMatcher(ROSTER), new InnerArchives());
        assertThat(finder.find(tree(paths), file -> false).stream()
                        .map(HandIn::path)
                        .toList()
                        .toString())
                .as(what)
                .isEqualTo(handIns);
        assertThat(finder.notes()).hasToString(notes);
    }
}
