package queens.checker.run;

import java.util.List;
import java.util.Map;
import queens.suite.Limits;
import queens.support.Message;
import queens.support.files.Names;
import queens.support.message.InvalidValueException;
import queens.support.text.Excerpt;

/**
 * One run of a setter's program, such as a checker or a generator. It sees its own build and a fresh working folder.
 * There it may create and write files, but not delete or rename them, or make folders. It cannot start processes.
 *
 * @param input its standard input
 * @param files what the working folder holds at first, by names such as {@code answer} or {@code data/1.in}
 * @param limits its time and memory, to which its language's allowances are added
 * @param outputBytes how much it may print, and how much it may add to the folder
 */
@SuppressWarnings("ArrayRecordComponent") // An input can be megabytes, and is neither copied nor compared.
public record HelperCall(
        List<String> arguments, byte[] input, Map<String, byte[]> files, Limits limits, int outputBytes) {
    public HelperCall {
        arguments = List.copyOf(arguments);
        files = Map.copyOf(files);
        if (outputBytes < 0) {
            throw new IllegalArgumentException("outputBytes is negative: " + outputBytes);
        }
        for (String argument : arguments) {
            // The launcher would read what follows a NUL as another part of its request.
            if (argument.indexOf('\0') >= 0) {
                throw new InvalidValueException(Message.of("engine.bad-argument", Excerpt.name(argument)));
            }
        }
        for (String name : files.keySet()) {
            if (!Names.parts(name).stream().allMatch(HelperCall::isPlainName)) {
                throw new InvalidValueException(Message.of("engine.bad-file-name", Excerpt.name(name)));
            }
        }
    }

    private static boolean isPlainName(String part) {
        return !List.of("", ".", "..").contains(part)
                && part.chars().noneMatch(c -> c == '\0' || c == '\\' || c == ':');
    }
}
