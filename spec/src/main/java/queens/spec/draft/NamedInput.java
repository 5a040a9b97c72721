package queens.spec.draft;

import java.io.IOException;

/** An input to draft from. It is read when it is needed, so that many large ones cost little memory. */
public record NamedInput(String name, Source source) {
    @FunctionalInterface
    public interface Source {
        byte[] read() throws IOException;
    }
}
