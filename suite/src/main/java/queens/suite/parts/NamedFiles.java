package queens.suite.parts;

import java.util.Optional;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.text.Excerpt;

/** The files that a program reads and writes in place of the standard streams. A stream that has no name stays as it is. */
public record NamedFiles(Optional<String> input, Optional<String> output) {
    public static final NamedFiles NONE = new NamedFiles(Optional.empty(), Optional.empty());

    /** Each must be a plain name, since it is made in the program's folder. */
    public static NamedFiles of(Optional<String> input, Optional<String> output) throws RequestException {
        for (String name : Stream.concat(input.stream(), output.stream()).toList()) {
            if (!name.matches("[\\w][\\w.+-]{0,99}")
                    || (input.isPresent() && input.get().equalsIgnoreCase(output.orElse("")))) {
                throw new RequestException(Message.of("suite.bad-file-name", Excerpt.line(name, 100)));
            }
        }
        return new NamedFiles(input, output);
    }

    public boolean isNone() {
        return input.isEmpty() && output.isEmpty();
    }
}
