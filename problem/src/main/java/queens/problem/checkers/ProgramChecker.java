package queens.problem.checkers;

import java.io.IOException;
import queens.checker.compare.Comparison;
import queens.checker.run.HelperResult;
import queens.problem.tools.SetterTools;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.SetterProgram;

/**
 * Asks a setter's program about each output.
 *
 * @param program what is run, under the checker's name
 */
record ProgramChecker(SetterProgram program, Protocol protocol, SetterTools tools) implements Comparison {
    static Comparison of(CheckerSpec.Custom spec, SetterTools tools) throws IOException {
        SetterProgram program = spec.program();
        CheckerOptions options = new CheckerOptions(program.name(), spec.options());
        Comparison checker = switch (spec.convention()) {
            case TESTLIB -> built(program, TestlibProtocol.of(options), tools);
            case ICPC -> built(program, new IcpcProtocol(options.points()), tools);
            case HUSTOJ -> built(program, HydroProtocols.ByStatus.HUSTOJ, tools);
            case QDUOJ -> built(program, HydroProtocols.ByStatus.QDUOJ, tools);
            case LEMON -> built(program, HydroProtocols.Lemon.of(options.points()), tools);
            case SYZOJ -> built(program, new HydroProtocols.Syzoj(), tools);
            case HYDRO_KATTIS -> built(program, new HydroProtocols.Kattis(options.points()), tools);
            case DMOJ_BRIDGED ->
                DmojCheckers.withFinalLineEnds(built(program, BridgedProtocol.of(options), tools), options);
            case DMOJ_PYTHON -> {
                // The module is only loaded by another program, but a syntax error in it should show now.
                tools.build(program);
                yield DmojCheckers.withFinalLineEnds(
                        built(DmojPythonProtocol.host(program), DmojPythonProtocol.of(program, options), tools),
                        options);
            }
        };
        return PartialScores.asTheJudgeCounts(checker, options);
    }

    private static Comparison built(SetterProgram program, Protocol protocol, SetterTools tools) throws IOException {
        tools.build(program);
        return new ProgramChecker(program, protocol, tools);
    }

    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException {
        Protocol.Call call = protocol.call(input, answer, output);
        HelperResult result = tools.run(program, call.arguments(), call.standardInput(), call.files());
        CheckerRun run = new CheckerRun(program, result);
        return result.stopped().isPresent() ? run.failed() : protocol.read(run);
    }
}
