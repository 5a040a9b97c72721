package queens.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import queens.suite.Content;
import queens.suite.TestCase;

class HiddenTestsTest {
    @Test
    void aSecretTestKeepsItsNumberButNotItsDescription() {
        var tests = Stream.of("sample/1-open", "2-big/11-blocked-row", "3_a", "3_b", "4-1", "big")
                .map(name -> new TestCase(name, name.startsWith("sample"), Content.of(""), Content.of("")))
                .toList();
        assertThat(HiddenTests.names(tests))
                .isEqualTo(Map.of(
                        "2-big/11-blocked-row", "2-big/11", "3_a", "3#3", "3_b", "3#4", "4-1", "4-1", "big", "big"));
    }
}
