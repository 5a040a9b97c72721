package queens.workbench.export.program;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import queens.suite.parts.CheckerSpec;
import queens.suite.parts.Interaction;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;

/** A problem's interactor, with what each judge's adapter asks of it. */
public final class PortableInteractor {
    final ProgramSource source;
    /** The problem's checker, which reads what a testlib interactor writes. */
    final PortableChecker checker;

    private final Interaction interaction;

    public PortableInteractor(Interaction interaction, PortableChecker checker) throws IOException {
        this.interaction = interaction;
        this.source = new ProgramSource(interaction.program());
        this.checker = checker;
    }

    Interaction.Style style() {
        return interaction.style();
    }

    Map<String, String> options() {
        return interaction.options();
    }

    /** Whether it takes {@code INPUT TOUT ANSWER}, and exits as a testlib program does. */
    boolean isLikeTestlib() {
        return switch (style()) {
            case TESTLIB, HYDRO -> true;
            case DMOJ -> "testlib".equals(options().get("type")) && !options().containsKey("args_format_string");
            case ICPC -> false;
        };
    }

    /** Whether a verdict can depend on what it writes to TOUT. Tokens are compared only if both sides have some. */
    boolean feedsChecker() {
        boolean writesNothing = source.usesTestlib() && !source.mentions("tout");
        return style() == Interaction.Style.TESTLIB
                && !(checker.spec instanceof CheckerSpec.Tokens && (writesNothing || checker.answers.mostBytes() == 0));
    }

    void requireTestlib() throws RequestException {
        require(
                isLikeTestlib(),
                Message.of("export.why-interactor-style", style().name().toLowerCase(Locale.ROOT)));
        require(!source.givesPartialScores() || !options().containsKey("points"), Message.of("export.why-partial"));
    }

    /** For a judge that runs no checker after an interactor. */
    void requireTestlibAlone() throws RequestException {
        requireTestlib();
        require(!feedsChecker(), Message.of("export.why-no-checker-after"));
    }

    /** As one text in C, C++ or Python, without testlib.h. */
    String oneFile() throws RequestException {
        require(
                source.isCOrCpp() || source.language().equals("python"),
                Message.of("export.why-language", Messages.list(List.of("C", "C++", "Python"))));
        return source.asOneFile(false).orElseThrow(() -> refusal(Message.of("export.why-one-file")));
    }

    void require(boolean holds, Message why) throws RequestException {
        if (!holds) {
            throw refusal(why);
        }
    }

    RequestException refusal(Message why) {
        return new RequestException(Message.of("export.needs-checker", name(), why));
    }

    public Message name() {
        return Message.of("export.the-interactor", source.name());
    }

    /** Itself as a checker, for its scores. The ICPC's has the arguments and points of the problem's checker, if that is one. */
    PortableChecker asChecker() {
        boolean icpc = style() == Interaction.Style.ICPC;
        return icpc && checker.spec instanceof CheckerSpec.Custom
                ? checker
                : checker.with(new CheckerSpec.Custom(
                        icpc ? CheckerSpec.Convention.ICPC : CheckerSpec.Convention.TESTLIB,
                        interaction.program(),
                        Map.of()));
    }
}
