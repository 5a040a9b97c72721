package queens.generator.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queens.suite.Manifest;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.message.Messages;
import queens.testing.Fixtures;

/** Uses a problem without boards or counts: the answer is the input in upper case. */
class AnswerRewriterTest {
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
        public boolean hasForm(byte[] old) {
            return new String(old, UTF_8).matches("[A-Z]+");
        }

        @Override
        public Message whyNotTelling() {
            return Messages.NONE;
        }

        @Override
        public List<Answer> answers(List<AnswerKey.Test> tests) throws IOException {
            List<Answer> answers = new ArrayList<>();
            for (var test : tests) {
                answers.add(new Word(Files.readString(test.input()).toUpperCase(Locale.ROOT)));
            }
            return answers;
        }
    }

    private record Word(String text) implements AnswerKey.Answer {
        @Override
        public byte[] bytes() {
            return text.getBytes(UTF_8);
        }

        @Override
        public boolean agreesWith(byte[] old) {
            return Arrays.equals(old, bytes());
        }

        @Override
        public boolean isTelling() {
            return true;
        }

        @Override
        public boolean recordIn(Manifest manifest) {
            return false;
        }
    }

    private AnswerRewriter.Result<UpperCase> rewrite(AnswerKey.Basis basis) throws IOException {
        return AnswerRewriter.rewrite(dir, (tree, files) -> new UpperCase(basis), true, false);
    }

    @Test
    void staleAndMissingAnswersAreWrittenAndReportedAsText() throws IOException {
        Fixtures.write(dir, "1.in", "a", "1.ans", "A", "2.in", "b", "2.ans", "X", "3.in", "c");
        assertThat(rewrite(AnswerKey.Basis.STATED).changes())
                .containsExactly(
                        new AnswerRewriter.Change("2.ans", Optional.of("X"), Optional.of("B")),
                        new AnswerRewriter.Change("3.ans", Optional.empty(), Optional.of("C")));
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
