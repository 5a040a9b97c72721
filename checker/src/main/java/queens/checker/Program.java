package queens.checker;

import queens.checker.compile.BuiltProgram;
import queens.checker.compile.Launch;

/** A submission after its build, which {@link Judge#run} can run if the build succeeded. */
public final class Program {
    private final BuiltProgram built;

    Program(BuiltProgram built) {
        this.built = built;
    }

    public Build build() {
        return built.build();
    }

    /** For the judge's own parts. */
    public Launch launch() {
        return built.launch();
    }
}
