package queens.checker.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import queens.support.tasks.Memo;
import queens.support.text.TestText;

/**
 * Runs two jobs with each one's output as the other's input. Neither learns that the other has ended until that has been
 * noted, so the order is known. Each has limits of its own, so neither can keep the judge waiting.
 */
public final class Conversation {
    private static final int KEPT_BYTES = 2000;
    private static final int POLL_MILLIS = 20;

    /**
     * An interactor often sends its rejection and then exits, and a program that crashes on reading it can be gone
     * sooner. So the interactor has this long to end by itself before a program's failure is noted.
     */
    private static final Duration TIME_TO_REJECT = Duration.ofMillis(250);

    /** Without the sandbox, a child that got away may hold a side's output open. */
    private static final Duration RELAY_PATIENCE = Duration.ofSeconds(2);

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "queens-conversation");
        thread.setDaemon(true);
        return thread;
    });

    /** What the judge does between the two. */
    public enum Listening {
        /** Nothing, where it can: the pipes are then as quick as any. */
        NONE,
        /** It passes everything on, and keeps the start. */
        RECORDING,
        /** The same, and once both have long been silent it ends the program's input, to see whether that frees any output. */
        PROBING
    }

    /**
     * How both sides ended.
     *
     * @param dialogue its start, with {@code <} before the interactor's lines and {@code >} before the program's; empty if no one listened
     * @param heldBack whether the program wrote something only when its input was ended
     */
    public record Result(
            Execution program,
            Execution interactor,
            boolean interactorFirst,
            Optional<String> dialogue,
            boolean heldBack) {}

    private final Speaker program;
    private final Speaker interactor;
    private final Duration timeToReject;
    private final List<Speaker> ended = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream dialogue = new ByteArrayOutputStream();
    private final CountDownLatch programEnded = new CountDownLatch(1);
    private final CountDownLatch interactorEnded = new CountDownLatch(1);
    private int lastMark;
    private boolean midLine;
    private volatile long lastHeard = System.nanoTime();
    private volatile boolean starved;
    private volatile boolean heldBack;

    Conversation(Speaker program, Speaker interactor, Duration timeToReject) {
        this.program = program;
        this.interactor = interactor;
        this.timeToReject = timeToReject;
    }

    static Result hold(Runner one, Job programJob, Runner other, Job interactorJob, Listening listening)
            throws IOException {
        try (Speaker program = one.speaker(programJob)) {
            if (listening == Listening.NONE && program instanceof ConfinedSpeaker direct) {
                return new Conversation(
                                program,
                                new ConfinedSpeaker(other, interactorJob, direct.out(), direct.in(), () -> {}),
                                TIME_TO_REJECT)
                        .run(false, Optional.empty());
            }
            try (Speaker interactor = other.speaker(interactorJob)) {
                return new Conversation(
                                program, interactor, listening == Listening.NONE ? TIME_TO_REJECT : Duration.ZERO)
                        .run(
                                true,
                                Optional.of(programJob.limits().wall().dividedBy(3))
                                        .filter(any -> listening == Listening.PROBING));
            }
        }
    }

    Result run(boolean relayed, Optional<Duration> patience) throws IOException {
        Future<Execution> first = THREADS.submit(() -> speak(program, programEnded));
        Future<Execution> second = THREADS.submit(() -> speak(interactor, interactorEnded));
        CountDownLatch relaying = new CountDownLatch(relayed ? 2 : 0);
        if (relayed) {
            THREADS.execute(() -> relay(program, programEnded, interactor, '>', relaying));
            THREADS.execute(() -> relay(interactor, interactorEnded, program, '<', relaying));
        }
        if (patience.isPresent()) {
            Memo.await(THREADS.submit(() -> starveWhenSilent(patience.get())));
        }
        Execution ofProgram = Memo.await(first);
        Execution ofInteractor = Memo.await(second);
        Memo.await(THREADS.submit(() -> relaying.await(RELAY_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)));
        return new Result(
                ofProgram,
                ofInteractor,
                ended.get(0).equals(interactor),
                Optional.of(TestText.of(dialogue.toByteArray())).filter(any -> relayed),
                heldBack);
    }

    private Execution speak(Speaker side, CountDownLatch end) throws IOException, InterruptedException {
        try {
            Execution run = side.run();
            if (side.equals(program) && !run.succeeded()) {
                interactorEnded.await(timeToReject.toMillis(), TimeUnit.MILLISECONDS);
            }
            return run;
        } finally {
            ended.add(side);
            end.countDown();
            side.hangUp();
        }
    }

    private void relay(Speaker from, CountDownLatch itsEnd, Speaker to, char mark, CountDownLatch relaying) {
        byte[] buffer = new byte[1 << 16];
        try {
            for (int length = from.output().read(buffer);
                    length >= 0;
                    length = from.output().read(buffer)) {
                if (starved && from.equals(program)) {
                    heldBack = true;
                }
                keep(mark, buffer, length);
                pass(to, buffer, length);
            }
        } catch (IOException killed) {
            // What was heard so far stands.
        }
        try {
            itsEnd.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        IOUtils.closeQuietly(to.input());
        relaying.countDown();
    }

    private static void pass(Speaker to, byte[] buffer, int length) {
        try {
            to.input().write(buffer, 0, length);
            to.input().flush();
        } catch (IOException gone) {
            // Talking to a side that has ended is no fault of the other's.
        }
    }

    private synchronized void keep(char mark, byte[] buffer, int length) {
        lastHeard = System.nanoTime();
        for (int at = 0; at < length && dialogue.size() < KEPT_BYTES && !starved; at++) {
            if (!midLine || mark != lastMark) {
                dialogue.writeBytes(((midLine ? "\n" : "") + mark + " ").getBytes(UTF_8));
            }
            dialogue.write(buffer[at]);
            lastMark = mark;
            midLine = buffer[at] != '\n';
        }
    }

    private boolean starveWhenSilent(Duration patience) throws InterruptedException {
        while (!starved && !programEnded.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            starved = System.nanoTime() - lastHeard > patience.toNanos();
        }
        if (starved) {
            IOUtils.closeQuietly(program.input());
        }
        return starved;
    }
}
