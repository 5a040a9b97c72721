package queens.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import queens.support.message.Messages;
import queens.support.tasks.Memo;

/** Which side counts as the first to end. */
class ConversationTest {
    private final CountDownLatch programGone = new CountDownLatch(1);
    private final CountDownLatch hungUp = new CountDownLatch(1);

    @Test
    void aRejectionThatDidNotWaitForTheCrashCameFirst() throws IOException {
        Speaker interactor = new Side(
                1,
                () -> {
                    programGone.await();
                    return hungUp.await(50, TimeUnit.MILLISECONDS);
                },
                () -> {});
        assertThat(interactorFirst(interactor, Duration.ofHours(1))).isTrue();
    }

    @Test
    void aRejectionOfTheEndOfInputCameSecond() throws IOException {
        Speaker interactor = new Side(1, () -> hungUp.await(1, TimeUnit.HOURS), () -> {});
        assertThat(interactorFirst(interactor, Duration.ofMillis(1))).isFalse();
    }

    private boolean interactorFirst(Speaker interactor, Duration timeToReject) throws IOException {
        Speaker crashes = new Side(9, Executors.callable(programGone::countDown), hungUp::countDown);
        return new Conversation(crashes, interactor, timeToReject)
                .run(false, Optional.empty())
                .interactorFirst();
    }

    private record Side(int exitStatus, Callable<?> work, Runnable onHangUp) implements Speaker {
        @Override
        public InputStream output() {
            return InputStream.nullInputStream();
        }

        @Override
        public OutputStream input() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public Execution run() throws IOException {
            FutureTask<?> task = new FutureTask<>(work);
            task.run();
            Memo.await(task);
            return new Execution(
                    Execution.Stop.NONE,
                    exitStatus,
                    0,
                    Duration.ZERO,
                    Duration.ZERO,
                    OptionalLong.empty(),
                    0,
                    new byte[0],
                    "",
                    Messages.NONE);
        }

        @Override
        public void hangUp() {
            onHangUp.run();
        }

        @Override
        public void close() {}
    }
}
