package queens.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.Content;
import queens.suite.TestFiles;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.testing.Fixtures;

/** Uses a problem without boards or counts: the answer is the input in upper case. */
class AnyAnswerKeyTest {
    @TempDir
    Path dir;

    private record UpperCase(AnswerKey.Basis basis) implements AnswerKey {
        @Override
        public String problemId() {
            return "upper-case";
        }

        @Override
        public boolean isBuiltIn() {
            return true;
        }

        @Override
        public Message form() {
            return Messages.text("a word");
        }

        @Override
        public boolean hasForm(Content old) throws IOException {
            return old.text().matches("[A-Z]+");
        }

        @Override
        public List<Answer> answers(List<TestFiles.Pair> tests) throws IOException {
            List<Answer> answers = new ArrayList<>();
            for (var test : tests) {
                String right = test.input().content().text().toUpperCase(Locale.ROOT);
                answers.add(new Answer(
                        Content.of(right),
                        test.answer().isPresent()
                                && test.answer().get().content().text().equals(right)));
            }
            return answers;
        }
    }

    private Regenerator.Result rewrite(AnswerKey.Basis basis) throws IOException {
        return Regenerator.regenerate(
                dir, (folder, tree, files) -> new UpperCase(basis), new Regenerator.Options(true, false));
    }

    @Test
    void staleAndMissingAnswersAreWrittenAndReportedAsText() throws IOException {
        Fixtures.write(dir, "1.in", "a", "1.ans", "A", "2.in", "b", "2.ans", "X", "3.in", "c");
        assertThat(rewrite(AnswerKey.Basis.STATED).changes())
                .containsExactly(
                        new Regenerator.Change("2.ans", Optional.of("X"), Optional.of("B")),
                        new Regenerator.Change("3.ans", Optional.empty(), Optional.of("C")));
        assertThat(Fixtures.snapshot(dir))
                .hasSize(7)
                .containsEntry("2.ans.bak", "X")
                .containsEntry("2.ans", "B")
                .containsEntry("3.ans", "C");
    }

    @Test
    void answersThatQueensWroteMayAllChange() throws IOException {
        Fixtures.write(dir, "1.in", "a");
        rewrite(AnswerKey.Basis.ASKED);
        Fixtures.write(dir, "1.in", "b");
        assertThat(rewrite(AnswerKey.Basis.ASKED).notes())
                .singleElement()
                .asString()
                .contains("1.ans.bak", "to go back");
        assertThat(Fixtures.snapshot(dir)).containsEntry("1.ans", "B").containsEntry("1.ans.bak", "A");
    }

    @ParameterizedTest
    @CsvSource({
        "GUESSED,X,1 of 1 answers disagree with upper-case",
        "ASKED,X,answers that queens did not write",
        "STATED,7,should be a word"
    })
    void anotherProblemsAnswersAreLeftAlone(AnswerKey.Basis basis, String old, String reason) throws IOException {
        var before = Fixtures.snapshot(Fixtures.write(dir, "1.in", "a", "1.ans", old));
        assertThatThrownBy(() -> rewrite(basis))
                .isInstanceOf(RequestException.class)
                .hasMessageContaining(reason);
        assertThat(Fixtures.snapshot(dir)).isEqualTo(before);
    }
}
