package queens.suite.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import queens.suite.Allowance;
import queens.suite.FileTree;
import queens.suite.Limits;
import queens.suite.SuiteInfo;
import queens.suite.format.icpc.IcpcReader;
import queens.suite.format.judges.DmojReader;
import queens.suite.format.judges.FpsReader;
import queens.suite.format.judges.HydroIni;
import queens.suite.format.judges.HydroReader;
import queens.suite.format.judges.LuoguReader;
import queens.suite.format.judges.PlainReader;
import queens.suite.format.judges.PolygonReader;
import queens.suite.format.judges.QduojReader;
import queens.suite.format.judges.UojReader;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;

/** Tells whose layout a tree has by the file that describes it, and reads it. */
public final class Layouts {

    /**
     * A tree that has been read.
     *
     * @param description the file that told whose layout it is; empty for bare tests
     */
    public record Found(
            Layout layout, Limits limits, Optional<FileTree.Entry> description, Optional<Allowance> allowance) {}

    private Layouts() {}

    /** {@code pick} is the number or title of one problem, for a tree that holds several. */
    public static Found read(FileTree tree, Optional<String> pick) throws IOException {
        List<Candidate> candidates = Candidates.described(tree);
        if (candidates.isEmpty()) {
            Layout bare = new Layout(tree, "");
            PlainReader.read(bare);
            candidates = bare.tests().isEmpty() ? Candidates.inFpsFiles(tree) : List.of();
            if (candidates.isEmpty()) {
                if (!pick.orElse("1").equals("1")) {
                    throw new RequestException(Message.of("package.nothing-to-pick"));
                }
                Scores.dropIfUniform(bare, false);
                bare.noteLeftOvers(true);
                return new Found(bare, bare.limits(), Optional.empty(), Optional.empty());
            }
        }
        Candidate picked = Candidates.pick(tree, candidates, pick);
        return read(tree, picked, candidates.size() > 1 ? picked.scope() : "");
    }

    private static Found read(FileTree tree, Candidate problem, String scope) throws IOException {
        FileTree.Entry description = problem.description();
        String kind = problem.kind();
        String root = problem.item().isPresent() ? "" : Names.folder(description.name());
        if (kind.equals("problem.yaml") && HydroReader.isHydro(new Layout(tree, root))) {
            kind = "config.yaml";
            root += "testdata/";
        }
        Layout layout = new Layout(tree, root, scope);
        boolean ownExport = description.content().text().contains("queens problem=");
        try {
            switch (kind) {
                case SuiteInfo.FILE -> SuiteReader.read(layout, description);
                case "init.yml" -> DmojReader.read(layout, ownExport);
                case "problem.json" -> QduojReader.read(layout);
                case "config.yaml", HydroIni.FILE -> HydroReader.read(layout);
                case UojReader.FILE -> UojReader.read(layout);
                case "config.yml" -> {
                    if (HydroReader.hasItsKeys(description)) {
                        HydroReader.read(layout);
                    } else {
                        LuoguReader.read(layout);
                    }
                }
                case "problem.yaml", "domjudge-problem.ini" -> IcpcReader.read(layout, ownExport);
                case PolygonReader.FILE -> PolygonReader.read(layout, description);
                default -> FpsReader.read(layout, problem.item().orElseThrow(), ownExport);
            }
            if (!kind.equals(SuiteInfo.FILE)) {
                Scores.dropIfUniform(layout, ownExport);
                // Our own problems have our solver, whatever examples come with them.
                if (!ownExport) {
                    Programs.chooseSolution(layout);
                }
                layout.parts().drawingsByLines = false;
                layout.harmless(Pattern.quote(description
                        .name()
                        .substring(Math.min(root.length(), description.name().length()))));
                // An FPS file is a whole package, and what lies beside it is no part of it.
                layout.noteLeftOvers(problem.item().isPresent());
            }
            Allowance allowance = problem.item().isPresent() ? Allowance.HUSTOJ : allowance(kind, description, layout);
            return new Found(
                    layout,
                    layout.limits(),
                    Optional.of(description),
                    kind.equals(SuiteInfo.FILE) ? Optional.empty() : Optional.of(allowance));
        } catch (IllegalArgumentException e) {
            throw new RequestException(Message.of("support.about", description.name(), Messages.describe(e)), e);
        }
    }

    private static Allowance allowance(String kind, FileTree.Entry description, Layout layout) throws IOException {
        return switch (kind) {
            case "config.yaml", HydroIni.FILE -> Allowance.HYDRO;
            case "config.yml" -> HydroReader.hasItsKeys(description) ? Allowance.HYDRO : Allowance.NONE;
            case "init.yml" -> Allowance.DMOJ;
            default ->
                layout.tree().find(layout.root() + "domjudge-problem.ini").isPresent()
                        ? Allowance.DOMJUDGE
                        : Allowance.NONE;
        };
    }
}
