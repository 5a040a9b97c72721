package queens.suite.format.icpc;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queens.suite.FileTree;
import queens.suite.format.Layout;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.SetterProgram;

/**
 * The scripts that {@code queens export} puts around a program of another convention. They are not run here: their
 * second line says what they wrap, and that program is run by itself.
 *
 * @param role {@code validator}, {@code interactor}, {@code lone-interactor} if no checker follows it, or the name of a checker's convention
 */
record WrapperScripts(String role, List<String> arguments) {
    /** The folder, beside an interactor, of the checker that reads what it writes. */
    static final String THEN = "then";

    private static final String MARK = "# queens wraps: ";

    static Optional<WrapperScripts> in(Layout layout, String folder) throws IOException {
        Optional<FileTree.Entry> run = layout.file(folder + "/run");
        return run.isEmpty()
                ? Optional.empty()
                : run.get()
                        .content()
                        .text()
                        .lines()
                        .skip(1)
                        .limit(1)
                        .filter(line -> line.startsWith(MARK))
                        .map(line ->
                                List.of(line.substring(MARK.length()).strip().split(" ", -1)))
                        .filter(words -> words.get(0).matches("validator|(lone-)?interactor|testlib|hustoj|qduoj"))
                        .map(words -> new WrapperScripts(words.get(0), words.subList(1, words.size())))
                        .findFirst();
    }

    /** The flags are the script's own: what the test is worth, and perhaps what the checker gives for a full score. */
    CheckerSpec checker(SetterProgram program, List<String> flags) {
        CheckerSpec.Convention convention = switch (role) {
            case "hustoj" -> CheckerSpec.Convention.HUSTOJ;
            case "qduoj" -> CheckerSpec.Convention.QDUOJ;
            default -> CheckerSpec.Convention.TESTLIB;
        };
        return new CheckerSpec.Custom(convention, program, options(flags));
    }

    Interaction interaction(SetterProgram program, List<String> flags) {
        return new Interaction(
                role.equals("interactor") ? Interaction.Style.TESTLIB : Interaction.Style.HYDRO,
                program,
                options(flags));
    }

    private static Map<String, String> options(List<String> flags) {
        return flags.size() > 1 ? Map.of("points", flags.get(1)) : Map.of();
    }
}
