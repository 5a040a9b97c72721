package queens.checker.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.LongConsumer;
import queens.checker.Stall;
import queens.checker.cache.Cache;
import queens.support.Message;
import queens.support.message.Messages;

/** A runner for each thread that needs one, and the way to run a job while nothing else runs. */
public final class RunnerPool implements Closeable {
    private static final int SIGSYS = 31;

    private final Set<List<String>> needingTheMachine = ConcurrentHashMap.newKeySet();
    private final Set<List<String>> waking = ConcurrentHashMap.newKeySet();
    private final Sleepers sleepers = Sleepers.forThisMachine();
    private final boolean confined;
    private final Deque<Runner> idle = new ConcurrentLinkedDeque<>();
    private final List<Runner> all = new ArrayList<>();
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final LongAdder spentNanos = new LongAdder();
    private final Cache cache;
    private final Maker maker;
    private final Message description;
    private boolean closed;
    private volatile boolean onWallClock;

    private interface Maker {
        Runner make() throws IOException;
    }

    public RunnerPool(Cache cache, boolean confined) throws IOException {
        this(cache, confined, process -> process.info().totalCpuDuration());
    }

    RunnerPool(Cache cache, boolean confined, Function<Process, Optional<Duration>> cpuTime) throws IOException {
        this.cache = cache;
        this.confined = confined;
        if (!confined) {
            PortableStart starter = new PortableStart(cache);
            maker = () -> new PortableRunner(cache, starter, cpuTime, () -> onWallClock = true);
            description = Message.of("engine.not-confined");
            return;
        }
        Path launcher = Launcher.executable(cache);
        maker = () -> new SandboxRunner(launcher, SandboxRunner.PATIENCE);
        SandboxRunner first = new SandboxRunner(launcher, SandboxRunner.PATIENCE);
        all.add(first);
        idle.push(first);
        description = Message.of("engine.confined", first.landlockAbi());
    }

    public Message description() {
        return onWallClock ? Messages.clauses(List.of(description, Message.of("engine.wall-clock"))) : description;
    }

    /**
     * Runs it beside other jobs. The kernel counts queued signals and timers for the whole user, so a program that took
     * them all would fail its neighbours. The filter therefore kills a program that asks for one, and it is run alone.
     */
    public Execution run(Job job, byte[] input) throws IOException {
        return run(job, input, Optional.empty());
    }

    /** The same, and while the program sleeps, the core is lent and nothing waits for it. */
    public Execution run(Job job, byte[] input, Optional<Core> core) throws IOException {
        if (!needingTheMachine.contains(job.command())) {
            Execution run = core.isEmpty() || waking.contains(job.command())
                    ? run(job, input, machine.readLock())
                    : runLending(job, input, core.get());
            if (job.mode() != Job.Mode.PROGRAM || run.signal() != SIGSYS) {
                return run;
            }
            needingTheMachine.add(job.command());
        }
        return runAlone(job, input);
    }

    /** Only the launcher sees why a thread waits. Without it, a program that got no CPU time at all looks asleep. */
    public boolean isSureOfSleep() {
        return confined;
    }

    public Execution runAlone(Job job, byte[] input) throws IOException {
        return run(job.alone(), input, machine.writeLock());
    }

    /** Runs a program and its interactor together, under one lock, so that nothing can come between their starts. */
    public Conversation.Result converse(Job program, Job interactor, Conversation.Listening listening, boolean alone)
            throws IOException {
        boolean lone = alone || needingTheMachine.contains(program.command());
        Lock lock = lone ? machine.writeLock() : machine.readLock();
        lock.lock();
        try {
            Runner one = take();
            Runner other = take();
            Conversation.Result result =
                    Conversation.hold(one, lone ? program.alone() : program, other, interactor, listening);
            requireOpen();
            idle.push(other);
            idle.push(one);
            if (!lone && result.program().signal() == SIGSYS) {
                needingTheMachine.add(program.command());
            }
            return result;
        } finally {
            lock.unlock();
        }
    }

    /** The CPU time of the jobs that have ended. One that waited until it was stopped counts with its time on the clock. */
    public Duration spent() {
        return Duration.ofNanos(spentNanos.sum());
    }

    /** Whether a program was killed beside others for something that it may do alone. */
    public static boolean needsTheMachine(Execution run) {
        return run.signal() == SIGSYS;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        for (Runner runner : all) {
            try {
                runner.close();
            } catch (IOException alreadyEnded) {
                // The others must still be closed.
            }
        }
    }

    private Execution run(Job job, byte[] input, Lock lock) throws IOException {
        lock.lock();
        try {
            return runOnAny(job, input, Optional.empty());
        } finally {
            lock.unlock();
        }
    }

    /** A program that dozes and then goes back to work is run again, and keeps its core from then on. */
    private Execution runLending(Job job, byte[] input, Core core) throws IOException {
        Loan loan = new Loan(core, input.length);
        Execution run;
        machine.readLock().lock();
        try {
            run = runOnAny(job, input, Optional.of(loan::offer));
        } finally {
            loan.end();
        }
        if (!loan.offered || run.stop() != Execution.Stop.WALL || run.stall() == Stall.ASLEEP) {
            return run;
        }
        waking.add(job.command());
        return run(job, input, machine.readLock());
    }

    /** Gives up one run's core and its share of the machine's lock, once there is room among the sleepers. */
    private final class Loan {
        private final Core core;
        private final long inputBytes;
        private long held;
        private boolean made;
        boolean offered;

        Loan(Core core, long inputBytes) {
            this.core = core;
            this.inputBytes = inputBytes;
        }

        void offer(long programBytes) {
            offered = true;
            if (made) {
                return;
            }
            // The judge and the runner each have a copy of the input.
            held = programBytes + 2 * inputBytes;
            made = sleepers.admit(held);
            if (made) {
                machine.readLock().unlock();
                core.lend();
            }
        }

        void end() {
            if (made) {
                sleepers.leave(held);
                core.reclaim();
            } else {
                machine.readLock().unlock();
            }
        }
    }

    private Execution runOnAny(Job job, byte[] input, Optional<LongConsumer> dozing) throws IOException {
        Runner runner = take();
        Execution execution =
                job.files().isNone() ? runner.run(job, input, dozing) : FileRun.run(runner, job, input, cache, dozing);
        requireOpen();
        idle.push(runner);
        spentNanos.add((execution.stop() == Execution.Stop.WALL ? execution.wall() : execution.cpu()).toNanos());
        return execution;
    }

    private synchronized Runner take() throws IOException {
        requireOpen();
        Runner runner = idle.poll();
        if (runner == null || !runner.isUsable()) {
            runner = maker.make();
            all.add(runner);
        }
        return runner;
    }

    /** A run that closing cut short must never become a verdict. */
    public synchronized void requireOpen() throws InterruptedIOException {
        if (closed) {
            throw new InterruptedIOException("the judge was closed");
        }
    }
}
