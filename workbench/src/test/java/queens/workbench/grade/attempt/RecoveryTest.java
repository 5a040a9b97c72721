package queens.workbench.grade.attempt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import queens.checker.Languages;
import queens.suite.FileTree;
import queens.support.Message;

class RecoveryTest {
    private static final String PROGRAM = "#include <stdio.h>\nint main() { return 0; }\n";

    @Test
    void whatIsPastTheLimitsIsNamed() {
        List<FileTree.Entry> files = IntStream.rangeClosed(1, 11)
                .mapToObj(i -> FileTree.Entry.of(
                        i + ".txt", (i == 1 ? ("Next try\n" + PROGRAM).repeat(6) : "").getBytes(UTF_8)))
                .toList();
        List<Message> remarks = new ArrayList<>();
        assertThat(new Recovery(Languages.builtIn(), 1).codeIn(files, remarks)).hasSize(5);
        assertThat(remarks)
                .map(Message::toString)
                .containsExactly(
                        "only 10 documents were searched for code, and not 11.txt",
                        "only the first 5 of the 6 programs in 1.txt were read");
    }
}
