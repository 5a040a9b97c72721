package queens.workbench.hack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queens.checker.JudgeSettings;
import queens.checker.Verdict;
import queens.workbench.ProblemRequest;

class HackTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aJavaCallerHacksAnyProblemAndCanReadALargeInputAfterwards() throws IOException {
        ProblemRequest.Builder problem = new ProblemRequest.Builder();
        problem.generators = List.of("" + file("gen.c", """
                #include <stdio.h>
                int main(int n, char **v) { puts(v[1]); for (int i = 0; i < 40000; i++) puts("1"); }
                """));
        problem.solution = Optional.of(file("sol.c", "#include <stdio.h>\nint main() { puts(\"1\"); }"));
        Path wrong = file("my.c", "#include <stdio.h>\nint main() { puts(\"2\"); }");

        Hack hack = Hack.run(
                wrong,
                HackOptions.of(problem.build()),
                JudgeSettings.defaults().withSandbox(false),
                Hack.Listener.NONE);

        Hack.Failure failure = hack.failure().orElseThrow();
        assertThat(failure.result().verdict()).isEqualTo(Verdict.WA);
        assertThat(failure.input().content().read()).hasSizeGreaterThan(80_000);
        assertThat(hack.check().orElseThrow().allAccepted()).isFalse();
    }
}
