package queens.problem.checkers;

import java.io.IOException;
import queens.checker.compare.Comparison;
import queens.checker.run.HelperResult;
import queens.problem.tools.SetterTools;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.SetterProgram;

/** Asks a setter's program about each output. */
record ProgramChecker(SetterProgram program, Protocol protocol, SetterTools tools) implements Comparison {
    static Comparison of(CheckerSpec.Custom spec, SetterTools tools) throws IOException {
        CheckerOptions options = new CheckerOptions(spec.program().name(), spec.options());
        Protocol protocol = switch (spec.convention()) {
            case ICPC -> new IcpcProtocol(options.points());
            default -> new TestlibProtocol(options.points());
        };
        tools.build(spec.program());
        return new ProgramChecker(spec.program(), protocol, tools);
    }

    @Override
    public Outcome compare(byte[] input, byte[] answer, byte[] output) throws IOException {
        Protocol.Call call = protocol.call(input, answer, output);
        HelperResult result = tools.run(program, call.arguments(), call.standardInput(), call.files());
        CheckerRun run = new CheckerRun(program, result);
        return result.stopped().isPresent() ? run.failed() : protocol.read(run);
    }
}
