package queens.support.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import queens.support.Message;
import queens.support.MessageException;

class MessagesTest {
    private static final Message TESTS = Message.of("example.tests", 2, "a");

    @Test
    void partsAreJoinedWithTheLanguagesOwnPunctuation() {
        var joined = Messages.clauses(List.of(TESTS, "", Messages.NONE, Messages.list(List.of("x", "y"))));
        assertThat(joined).hasToString("a has 2 tests; x, y");
        assertThat(joined.in(Locale.CHINESE)).isEqualTo("a 有 2 个测试点；x、y");
    }

    @Test
    void joiningNothingSaysNothing() {
        assertThat(Messages.lines(List.of("", Messages.NONE))).isEqualTo(Messages.NONE);
    }

    @Test
    void aLineIsCutAfterItIsTranslated() {
        assertThat(Messages.line(TESTS, 3).in(Locale.CHINESE)).isEqualTo("a 有...");
    }

    @Test
    void controlCharactersAreEscaped() {
        assertThat(Messages.escaped(Messages.text("a\nb"))).hasToString("a\\x0Ab");
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of(new MessageException(TESTS), TESTS),
                Arguments.of(new InvalidValueException(TESTS), TESTS),
                Arguments.of(new NoSuchFileException("f"), Message.of("support.no-such-file", "f")),
                Arguments.of(new AccessDeniedException("f"), Message.of("support.permission-denied", "f")),
                Arguments.of(new NotDirectoryException("f"), Message.of("support.not-a-folder", "f")),
                Arguments.of(new IOException("full"), Messages.text("full")),
                Arguments.of(new IOException(), Messages.text("java.io.IOException")));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailureIsDescribed(Exception failure, Message expected) {
        assertThat(Messages.describe(failure)).isEqualTo(expected);
    }
}
