package queens.problem.checkers;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import queens.checker.compare.Comparison.Outcome;
import queens.checker.compare.Decimals;
import queens.suite.FileTree;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.SetterProgram;
import queens.support.Resources;
import queens.support.files.Names;

/** A Python module with DMOJ's function {@code check}. {@code dmoj_host.py} calls it, and has the other half of the protocol. */
record DmojPythonProtocol(List<String> arguments, Map<String, byte[]> sources, double points) implements Protocol {
    private static final String HOST = "dmoj_host.py";
    private static final String FOLDER = "checker/";
    private static final List<FileTree.Entry> HOST_FILES =
            List.of(FileTree.Entry.of(HOST, Resources.bytes(DmojPythonProtocol.class, HOST)));

    /** The program that is run in the module's place. */
    static SetterProgram host(SetterProgram module) {
        return new SetterProgram(module.name(), HOST_FILES, List.of());
    }

    static DmojPythonProtocol of(SetterProgram module, CheckerOptions options) throws IOException {
        Map<String, byte[]> sources = new HashMap<>();
        String main = module.files().get(0).name();
        for (FileTree.Entry file : module.files()) {
            sources.put(FOLDER + file.name(), file.content().read());
            main = Names.fileName(file.name()).equals(Names.fileName(module.name())) ? file.name() : main;
        }
        double points = options.points().orElse(1);
        List<String> arguments = new ArrayList<>(List.of(
                FOLDER + main, BigDecimal.valueOf(points).stripTrailingZeros().toPlainString()));
        options.values().forEach((name, value) -> {
            if (!name.equals("points") && !name.equals(CheckerSpec.ENDS_BATCH)) {
                arguments.add(name + "=" + value);
            }
        });
        return new DmojPythonProtocol(arguments, sources, points);
    }

    @Override
    public Call call(byte[] input, byte[] answer, byte[] output) {
        Map<String, byte[]> files = new HashMap<>(sources);
        files.putAll(Map.of("input", input, "answer", answer, "output", output));
        return new Call(arguments, NOTHING, files);
    }

    @Override
    public Outcome read(CheckerRun run) {
        String[] lines = run.file("verdict").orElse("").split("\n", 3);
        if (run.status() != 0 || lines.length < 3) {
            return run.failed();
        }
        double score = Decimals.parse(lines[1]);
        return lines[0].equals("passed")
                ? run.passed(Math.min(1, CheckerRun.share(score, points)), lines[2])
                : run.rejected(score == 0 || points == 0 ? 0 : score / points, lines[2]);
    }
}
