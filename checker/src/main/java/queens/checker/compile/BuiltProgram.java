package queens.checker.compile;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queens.checker.Build;
import queens.checker.Language;
import queens.checker.Verdict;
import queens.suite.FileTree;
import queens.support.Message;
import queens.support.message.Messages;
import queens.support.tasks.Mishap;

/** The report of a build and, if it succeeded, how to start the program. */
public final class BuiltProgram {
    private final Build build;
    private final @Nullable Launch launch;
    private final boolean lackedMemory;

    BuiltProgram(Build build, @Nullable Launch launch) {
        this(build, launch, false);
    }

    private BuiltProgram(Build build, @Nullable Launch launch, boolean lackedMemory) {
        this.lackedMemory = lackedMemory;
        this.build = build;
        this.launch = launch;
    }

    /** A submission that never reached a compiler. */
    public static BuiltProgram refused(Verdict verdict, Optional<Language> language, Message why) {
        return new BuiltProgram(
                new Build(verdict, language, Messages.line(why, 500), "", List.of(), Messages.NONE, "", List.of()),
                null);
    }

    /** A submission that queens itself failed on. */
    public static BuiltProgram failed(Optional<Language> language, Mishap mishap) {
        return new BuiltProgram(refused(Verdict.JE, language, mishap.why()).build(), null, mishap.isLackOfMemory());
    }

    /** Whether queens ran out of memory while it built this. */
    public boolean lackedMemory() {
        return lackedMemory;
    }

    public Build build() {
        return build;
    }

    public Launch launch() {
        if (launch == null) {
            throw new IllegalStateException(
                    "this program did not build: " + build.why().toString());
        }
        return launch;
    }

    public BuiltProgram withChoice(Message choice) {
        return new BuiltProgram(build.withChoice(choice), launch, lackedMemory);
    }

    public BuiltProgram withSources(List<FileTree.Entry> sources) {
        return new BuiltProgram(build.withSources(sources), launch, lackedMemory);
    }
}
