package queens.checker.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import queens.checker.Judgement;
import queens.checker.Stall;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compile.BuiltProgram;
import queens.checker.sandbox.Core;
import queens.suite.TestCase;
import queens.support.tasks.Memo;
import queens.support.tasks.Mishap;

/**
 * Spreads submissions and their tests over workers. Each worker takes a whole submission while any is left, and then
 * helps with the tests of those still in hand. So one program and a class of 500 both keep every core busy.
 * A worker whose program sleeps lends its core to a further worker.
 */
public final class Batch {
    private final SubmissionBuilder builder;
    private final TestRunner runner;
    private final List<TestCase> tests;
    private final Criteria criteria;
    private final StopRule stop;
    private final DoubleConsumer progress;
    private final List<Entrant> entrants;
    private final AtomicInteger nextEntrant = new AtomicInteger();
    private final AtomicLong testsDone = new AtomicLong();
    private final ExecutorService pool = Executors.newCachedThreadPool(Batch::daemon);
    private final Queue<Future<Boolean>> workers = new ConcurrentLinkedQueue<>();
    private final Semaphore cores = new Semaphore(0, true);

    /** How many more workers would have a core. It is negative while some that lent theirs are back. */
    private final AtomicInteger vacancies = new AtomicInteger();

    private volatile boolean besideOthers;
    private volatile boolean abandoned;

    private final class Entrant {
        final Submission submission;
        final FutureTask<BuiltProgram> program;
        final TestResult[] results = new TestResult[tests.size()];
        volatile boolean lackedMemory;

        /** The tests whose results count towards the stop. */
        private final List<Integer> counted = new ArrayList<>();

        private final Set<Integer> asleep = new HashSet<>();
        private int nextTest;

        /** Tests from here on are not needed. */
        private int end = tests.size();

        Entrant(Submission submission) {
            this.submission = submission;
            this.program = new FutureTask<>(() -> builder.build(submission, criteria));
        }

        /** -1 if none is left, or if the runs that sleep are likely to be the last. Their workers then take up the rest. */
        synchronized int takeTest() {
            return nextTest >= end || (!asleep.isEmpty() && counted.size() + asleep.size() >= stop.most())
                    ? -1
                    : nextTest++;
        }

        synchronized void noteAsleep(int test) {
            asleep.add(test);
        }

        synchronized void record(int test, TestResult result) {
            results[test] = result;
            asleep.remove(test);
            advance(1);
            if (stop.counts().test(result)) {
                counted.add(test);
                if (counted.size() >= stop.most()) {
                    Collections.sort(counted);
                    endAt(counted.get(stop.most() - 1) + 1);
                }
            }
        }

        synchronized void endAt(int test) {
            end = test;
            advance(tests.size() - nextTest);
            nextTest = tests.size();
        }

        synchronized List<TestResult> results() {
            return List.of(Arrays.copyOf(results, end));
        }
    }

    public Batch(
            SubmissionBuilder builder,
            TestRunner runner,
            List<Submission> submissions,
            Criteria criteria,
            StopRule stop,
            DoubleConsumer progress) {
        this.builder = builder;
        this.runner = runner;
        this.tests = criteria.tests();
        this.criteria = criteria;
        this.stop = stop;
        this.progress = progress;
        this.entrants = submissions.stream().map(Entrant::new).toList();
    }

    public List<Judgement> run(int jobs) throws IOException {
        int count = (int) Math.min(jobs, (long) entrants.size() * tests.size());
        besideOthers = count > 1;
        cores.release(count);
        try {
            for (int i = 0; i < count; i++) {
                workers.add(pool.submit(() -> work(List.of())));
            }
            for (Future<Boolean> worker = workers.poll(); worker != null; worker = workers.poll()) {
                Memo.await(worker);
            }
        } finally {
            // Workers stop at the flag. An interrupt would close a file that one is checking, and the cache would seem
            // damaged.
            abandoned = true;
            pool.shutdown();
        }
        List<Judgement> judgements = new ArrayList<>();
        for (Entrant entrant : entrants) {
            judgements.add(judgement(entrant, count > 1));
        }
        return judgements;
    }

    /** Another submission may have filled the heap, so one that lacked memory is judged again alone. */
    private Judgement judgement(Entrant entrant, boolean hadCompany) throws IOException {
        BuiltProgram program = Memo.await(entrant.program);
        if (hadCompany && (entrant.lackedMemory || program.lackedMemory())) {
            return new Batch(builder, runner, List.of(entrant.submission), criteria, stop, done -> {})
                    .run(1)
                    .get(0);
        }
        return new Judgement(entrant.submission.name(), program.build(), entrant.results(), tests.size());
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "queens-judge");
        thread.setDaemon(true);
        return thread;
    }

    private boolean work(List<Entrant> first) throws IOException {
        try {
            for (Entrant entrant : first) {
                test(entrant);
            }
            for (int i = nextEntrant.getAndIncrement();
                    i < entrants.size() && !abandoned;
                    i = nextEntrant.getAndIncrement()) {
                test(entrants.get(i));
            }
            for (int i = 0; i < entrants.size() && !abandoned; i++) {
                test(entrants.get(i));
            }
            return true;
        } catch (IOException | RuntimeException | Error e) {
            abandoned = true;
            throw e;
        } finally {
            vacancies.incrementAndGet();
        }
    }

    private void test(Entrant entrant) throws IOException {
        cores.acquireUninterruptibly();
        try {
            entrant.program.run();
            BuiltProgram program = Memo.await(entrant.program);
            if (program.build().verdict() != Verdict.AC) {
                entrant.endAt(0);
            }
            for (int i = entrant.takeTest(); i >= 0 && !abandoned; i = entrant.takeTest()) {
                TestResult result = result(entrant, program, i);
                entrant.record(i, result);
                if (result.stall() == Stall.ASLEEP) {
                    // Even with one core, its other waits can overlap.
                    besideOthers = true;
                }
                // A worker that waits for its core back goes first, so that few runs are half done.
                cores.release();
                cores.acquireUninterruptibly();
            }
        } finally {
            cores.release();
        }
    }

    private void advance(int testCount) {
        if (testCount > 0) {
            progress.accept((double) testsDone.addAndGet(testCount) / entrants.size() / tests.size());
        }
    }

    /** The further worker starts on the same submission, so that all its waits overlap. */
    private Core coreFor(Entrant entrant, int test) {
        return new Core() {
            @Override
            public void lend() {
                entrant.noteAsleep(test);
                cores.release();
                if (vacancies.incrementAndGet() > 0 && !abandoned) {
                    vacancies.decrementAndGet();
                    workers.add(pool.submit(() -> work(List.of(entrant))));
                }
            }

            @Override
            public void reclaim() {
                vacancies.decrementAndGet();
                cores.acquireUninterruptibly();
            }
        };
    }

    /** A test that cannot be read, or a setter's program that does not build, concerns everyone and ends the batch. */
    private TestResult result(Entrant entrant, BuiltProgram program, int position) throws IOException {
        TestCase test = tests.get(position);
        return Mishap.containUnforeseen(
                () -> runner.run(
                        program.launch(),
                        test,
                        criteria.limits(),
                        criteria.comparison(),
                        besideOthers,
                        Optional.of(coreFor(entrant, position))),
                mishap -> {
                    if (mishap.isLackOfMemory()) {
                        entrant.lackedMemory = true;
                    }
                    return TestResult.notRun(test.name(), Verdict.JE, mishap.why());
                });
    }
}
