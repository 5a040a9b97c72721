package queens.checker;

import java.util.List;
import java.util.Optional;
import queens.suite.FileTree;
import queens.support.Lists;
import queens.support.Message;

/**
 * What came of building a submission.
 *
 * @param verdict AC if it can be run, else CE or JE
 * @param language empty if none was recognised
 * @param why why it cannot be run, on one line
 * @param log the compiler's output, with the student's own file names
 * @param notes choices made on the student's behalf, such as an older standard
 * @param whichProgram the note on which of several programs this is; empty if there was only one
 * @param compiler the compiler's version and flags
 * @param sources the files that were judged, the entry first
 */
public record Build(
        Verdict verdict,
        Optional<Language> language,
        Message why,
        String log,
        List<Message> notes,
        Message whichProgram,
        String compiler,
        List<FileTree.Entry> sources) {

    public Build withNote(Message note) {
        List<Message> all = Lists.concat(notes, List.of(note));
        return new Build(verdict, language, why, log, all, whichProgram, compiler, sources);
    }

    /** With a first note that says which of the submission's programs it is. */
    public Build withChoice(Message choice) {
        return new Build(verdict, language, why, log, Lists.concat(List.of(choice), notes), choice, compiler, sources);
    }

    public Build withSources(List<FileTree.Entry> others) {
        return new Build(verdict, language, why, log, notes, whichProgram, compiler, others);
    }

    /** The language's id, or nothing. */
    public String languageId() {
        return language.map(Language::id).orElse("");
    }
}
