package queens.problem.checkers;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import queens.checker.Program;
import queens.checker.Verdict;
import queens.checker.compare.Comparison;
import queens.checker.run.HelperResult;
import queens.checker.run.Interactor;
import queens.problem.tools.SetterTools;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.suite.parts.Part;
import queens.suite.parts.ProblemParts;
import queens.support.Lists;

/** A setter's interactor, by one judge's convention. Its verdict is read as that judge's checkers' is. */
public final class ProgramInteractor implements Interactor {
    /** The file that a testlib interactor writes for the checker. */
    public static final String TOUT = "output";

    private final Interaction interaction;
    private final ProblemParts parts;
    private final SetterTools tools;
    private final Afterwards afterwards;

    /** Judges what a testlib interactor wrote, once it has accepted. */
    @FunctionalInterface
    public interface Afterwards {
        Comparison.Outcome check(String test, byte[] input, byte[] answer, byte[] written) throws IOException;
    }

    /** Builds the interactor now, so that one that does not build is reported once. */
    public ProgramInteractor(ProblemParts parts, SetterTools tools, Afterwards afterwards) throws IOException {
        this.interaction = parts.interaction().orElseThrow();
        this.parts = parts;
        this.tools = tools;
        this.afterwards = afterwards;
        tools.build(interaction.program());
    }

    /** Without a checker, an interactor that writes nothing, or a test that has no answer, leaves nothing to compare. */
    public static ProgramInteractor of(ProblemParts parts, SetterTools tools) throws IOException {
        if (parts.interaction().orElseThrow().style() != Interaction.Style.TESTLIB) {
            return new ProgramInteractor(parts, tools, (test, input, answer, written) -> Comparison.Outcome.ACCEPTED);
        }
        Comparison checker = Checkers.of(parts, tools);
        return new ProgramInteractor(
                parts,
                tools,
                (test, input, answer, written) ->
                        parts.checker() instanceof CheckerSpec.Tokens && (written.length == 0 || answer.length == 0)
                                ? Comparison.Outcome.ACCEPTED
                                : checker.forTest(test).compare(input, answer, written));
    }

    @Override
    public boolean failureComesFirst() {
        return interaction.style() == Interaction.Style.ICPC || interaction.style() == Interaction.Style.DMOJ;
    }

    @Override
    public boolean earlyRejectionComesFirst() {
        return interaction.style() == Interaction.Style.ICPC || interaction.style() == Interaction.Style.TESTLIB;
    }

    @Override
    public Part forTest(String name, byte[] input, byte[] answer) throws IOException {
        Interaction own =
                (interaction.style() == Interaction.Style.ICPC || interaction.style() == Interaction.Style.DMOJ)
                                && parts.checkerByTest().getOrDefault(name, parts.checker())
                                        instanceof CheckerSpec.Custom custom
                        ? new Interaction(interaction.style(), custom.program(), custom.options())
                        : interaction;
        Protocol protocol = protocol(own);
        Protocol.Call call = protocol.call(input, answer, Protocol.NOTHING);
        Program built = tools.build(own.program());
        return new Part() {
            @Override
            public Program program() {
                return built;
            }

            @Override
            public List<String> arguments() {
                return Lists.concat(call.arguments(), own.program().arguments());
            }

            @Override
            public Map<String, byte[]> files() {
                return call.files();
            }

            @Override
            public Comparison.Outcome read(HelperResult result) throws IOException {
                CheckerRun run = new CheckerRun(own.program(), result);
                Comparison.Outcome said = result.stopped().isPresent() ? run.failed() : protocol.read(run);
                return said.verdict() == Verdict.AC && said.credit() == 1
                        ? afterwards.check(name, input, answer, result.files().getOrDefault(TOUT, Protocol.NOTHING))
                        : said;
            }
        };
    }

    private static Protocol protocol(Interaction interaction) throws IOException {
        Map<String, String> given = new HashMap<>(interaction.options());
        if (interaction.style() == Interaction.Style.DMOJ) {
            given.putIfAbsent(
                    "args_format_string",
                    given.getOrDefault("type", "").equals("testlib")
                            ? "{input_file} {output_file} {answer_file}"
                            : "{input_file} {answer_file}");
        }
        CheckerOptions options = new CheckerOptions(interaction.program().name(), given);
        return switch (interaction.style()) {
            case TESTLIB, HYDRO -> TestlibProtocol.of(options);
            case ICPC -> new IcpcProtocol(options.points());
            case DMOJ -> BridgedProtocol.of(options);
        };
    }
}
