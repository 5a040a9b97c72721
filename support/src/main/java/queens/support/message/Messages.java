package queens.support.message;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import queens.support.Message;
import queens.support.MessageException;

/** Ways to make messages out of users' text, of other messages and of exceptions. */
public final class Messages {

    /** Nothing to say. */
    public static final Message NONE = text("");

    private Messages() {}

    /** Text that is the same in every language, such as a name or a compiler's output. */
    public static Message text(String text) {
        return Message.verbatim(text);
    }

    public static boolean isNone(Message message) {
        return message.equals(NONE);
    }

    /** Each part is a message or plain text. Empty ones are left out. */
    public static Message join(Message separator, List<?> parts) {
        List<?> said = parts.stream()
                .filter(part -> !part.equals(NONE) && !part.equals(""))
                .toList();
        return said.isEmpty() ? NONE : Message.verbatim(new Phrase.Joined(separator, said));
    }

    /** With semicolons between them. */
    public static Message clauses(List<?> parts) {
        return join(Message.of("support.semicolon"), parts);
    }

    /** With commas between them. */
    public static Message list(List<?> parts) {
        return join(Message.of("support.comma"), parts);
    }

    public static Message lines(List<?> parts) {
        return join(text("\n"), parts);
    }

    /** Shown as by {@link Excerpt#line}. */
    public static Message line(Message message, int maxLength) {
        return isNone(message) ? NONE : Message.verbatim(new Phrase.Line(message, maxLength));
    }

    /** Shown as by {@link Excerpt#name}. */
    public static Message escaped(Message message) {
        return isNone(message) ? NONE : Message.verbatim(new Phrase.Escaped(message));
    }

    /** The message with something else, such as "it", wherever it has this name. */
    public static Message renaming(Message message, String name, Message instead) {
        return Message.verbatim(new Phrase.Renamed(message, name, instead));
    }

    /** The message with its words passed through {@code edit}, in whichever language it is shown. */
    public static Message edited(Message message, UnaryOperator<String> edit) {
        return isNone(message) ? NONE : Message.verbatim(new Phrase.Edited(message, edit));
    }

    /** Words a failure in full; the JDK's own messages for files often give the path alone. */
    public static Message describe(Exception failure) {
        if (failure instanceof MessageException ours) {
            return ours.message();
        }
        if (failure instanceof InvalidValueException invalid) {
            return invalid.message;
        }
        if (failure instanceof NoSuchFileException missing) {
            return Message.of("support.no-such-file", missing.getFile());
        }
        if (failure instanceof AccessDeniedException denied) {
            return Message.of("support.permission-denied", denied.getFile());
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return Message.of("support.not-a-folder", ((FileSystemException) failure).getFile());
        }
        return text(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }
}
