package queens.workbench.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import queens.generator.QueensAnswerKey;
import queens.generator.store.AnswerKey;
import queens.generator.store.AnswerRewriter;
import queens.problem.Boards;
import queens.problem.ProblemDefinition;
import queens.suite.SuiteInfo;
import queens.workbench.Session;

/** Brings a folder's answers up to date, for any problem. */
public final class Regeneration {
    private Regeneration() {}

    /** With {@code force}, it goes on even if the new answers are in doubt. */
    public static AnswerRewriter.Result<AnswerKey> run(Session session, Path folder, boolean write, boolean force)
            throws IOException {
        return AnswerRewriter.rewrite(
                folder,
                (tree, files) -> {
                    Optional<SuiteInfo> settings = session.openFolder(SuiteInfo.folderAround(folder));
                    ProblemDefinition problem = session.problem();
                    if (problem.boards().flatMap(Boards::counted).isPresent()
                            && settings.map(SuiteInfo::fitsFormatOne).orElse(true)) {
                        return QueensAnswerKey.find(
                                folder,
                                tree,
                                files,
                                session.request()
                                        .asked
                                        .flatMap(ProblemDefinition::boards)
                                        .flatMap(Boards::counted));
                    }

                    boolean stated =
                            settings.isPresent() && session.request().solution.isEmpty();
                    return new SolutionAnswers(
                            session,
                            SuiteInfo.folderAround(folder).orElse(folder),
                            stated ? AnswerKey.Basis.STATED : AnswerKey.Basis.ASKED,
                            files);
                },
                write,
                force);
    }
}
