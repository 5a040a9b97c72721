package queens.checker.project;

import java.io.IOException;
import java.util.Optional;
import queens.checker.JudgeException;
import queens.suite.Content;
import queens.suite.FileTree;
import queens.support.Message;

/** Stands for what queens failed to read of a hand-in. The program may have been in it, so its submission is JE. */
public record FailedContent(Message why) implements Content {
    public static FileTree.Entry entry(String name, Message why) {
        return new FileTree.Entry(name, 0, new FailedContent(why), Optional.empty());
    }

    public static Optional<Message> of(FileTree.Entry file) {
        return file.content() instanceof FailedContent failed ? Optional.of(failed.why()) : Optional.empty();
    }

    @Override
    public byte[] read() throws IOException {
        throw new JudgeException(why);
    }
}
