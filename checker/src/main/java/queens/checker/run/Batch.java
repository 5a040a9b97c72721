package queens.checker.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import queens.checker.Judgement;
import queens.checker.Submission;
import queens.checker.TestResult;
import queens.checker.Verdict;
import queens.checker.compile.BuiltProgram;
import queens.suite.TestCase;
import queens.support.tasks.Memo;
import queens.support.tasks.Mishap;

/**
 * Spreads submissions and their tests over workers. Each worker takes a whole submission while any is left, and then
 * helps with the tests of those still in hand. So one program and a class of 500 both keep every core busy.
 */
public final class Batch {
    private final SubmissionBuilder builder;
    private final TestRunner runner;
    private final List<TestCase> tests;
    private final Criteria criteria;
    private final boolean failFast;
    private final DoubleConsumer progress;
    private final List<Entrant> entrants;
    private final AtomicInteger nextEntrant = new AtomicInteger();
    private final AtomicLong testsDone = new AtomicLong();
    private volatile boolean abandoned;

    private final class Entrant {
        final Submission submission;
        final FutureTask<BuiltProgram> program;
        final TestResult[] results = new TestResult[tests.size()];
        final AtomicInteger nextTest = new AtomicInteger();
        /** Tests from here on are not needed. */
        final AtomicInteger end = new AtomicInteger(tests.size());

        volatile boolean lackedMemory;

        Entrant(Submission submission) {
            this.submission = submission;
            this.program = new FutureTask<>(() -> builder.build(submission, criteria));
        }
    }

    public Batch(
            SubmissionBuilder builder,
            TestRunner runner,
            List<Submission> submissions,
            Criteria criteria,
            boolean failFast,
            DoubleConsumer progress) {
        this.builder = builder;
        this.runner = runner;
        this.tests = criteria.tests();
        this.criteria = criteria;
        this.failFast = failFast;
        this.progress = progress;
        this.entrants = submissions.stream().map(Entrant::new).toList();
    }

    public List<Judgement> run(int jobs) throws IOException {
        int workers = (int) Math.min(jobs, (long) entrants.size() * tests.size());
        ExecutorService pool = Executors.newCachedThreadPool(Batch::daemon);
        try {
            List<Future<Boolean>> running = new ArrayList<>();
            for (int i = 0; i < workers; i++) {
                running.add(pool.submit(() -> work(workers > 1)));
            }
            for (Future<Boolean> worker : running) {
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
            judgements.add(judgement(entrant, workers > 1));
        }
        return judgements;
    }

    /** Another submission may have filled the heap, so one that lacked memory is judged again alone. */
    private Judgement judgement(Entrant entrant, boolean besideOthers) throws IOException {
        BuiltProgram program = Memo.await(entrant.program);
        if (besideOthers && (entrant.lackedMemory || program.lackedMemory())) {
            return new Batch(builder, runner, List.of(entrant.submission), criteria, failFast, done -> {})
                    .run(1)
                    .get(0);
        }
        List<TestResult> results = List.of(Arrays.copyOf(entrant.results, entrant.end.get()));
        return new Judgement(entrant.submission.name(), program.build(), results, tests.size());
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "queens-judge");
        thread.setDaemon(true);
        return thread;
    }

    private boolean work(boolean besideOthers) throws IOException {
        try {
            for (int i = nextEntrant.getAndIncrement();
                    i < entrants.size() && !abandoned;
                    i = nextEntrant.getAndIncrement()) {
                test(entrants.get(i), besideOthers);
            }
            for (int i = 0; i < entrants.size() && !abandoned; i++) {
                test(entrants.get(i), besideOthers);
            }
            return true;
        } catch (IOException | RuntimeException | Error e) {
            abandoned = true;
            throw e;
        }
    }

    private void test(Entrant entrant, boolean besideOthers) throws IOException {
        entrant.program.run();
        BuiltProgram program = Memo.await(entrant.program);
        if (program.build().verdict() != Verdict.AC) {
            entrant.end.set(0);
        }
        for (int i = entrant.nextTest.getAndIncrement();
                i < tests.size() && !abandoned;
                i = entrant.nextTest.getAndIncrement()) {
            if (i < entrant.end.get()) {
                entrant.results[i] = result(entrant, program, tests.get(i), besideOthers);
                if (failFast && entrant.results[i].verdict() != Verdict.AC) {
                    entrant.end.accumulateAndGet(i + 1, Math::min);
                }
            }
            progress.accept((double) testsDone.incrementAndGet() / entrants.size() / tests.size());
        }
    }

    /** A test that cannot be read, or a setter's program that does not build, concerns everyone and ends the batch. */
    private TestResult result(Entrant entrant, BuiltProgram program, TestCase test, boolean besideOthers)
            throws IOException {
        return Mishap.containUnforeseen(
                () -> runner.run(program.launch(), test, criteria.limits(), criteria.comparison(), besideOthers),
                mishap -> {
                    if (mishap.isLackOfMemory()) {
                        entrant.lackedMemory = true;
                    }
                    return TestResult.notRun(test.name(), Verdict.JE, mishap.why());
                });
    }
}
