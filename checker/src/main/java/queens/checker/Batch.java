package queens.checker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import queens.suite.Limits;
import queens.suite.TestCase;

/**
 * Spreads submissions and their tests over workers. Each worker takes a whole submission while any is left, and then
 * helps with the tests of those still in hand. So one program and a class of 500 both keep every core busy.
 */
final class Batch {
    private final Judge judge;
    private final List<TestCase> tests;
    private final Limits limits;
    private final boolean failFast;
    private final DoubleConsumer progress;
    private final List<Entrant> entrants;
    private final AtomicInteger nextEntrant = new AtomicInteger();
    private final AtomicLong testsDone = new AtomicLong();
    private volatile boolean abandoned;

    private final class Entrant {
        final Submission submission;
        final FutureTask<Program> program;
        final TestResult[] results = new TestResult[tests.size()];
        final AtomicInteger nextTest = new AtomicInteger();
        /** Tests from here on are not needed. */
        final AtomicInteger end = new AtomicInteger(tests.size());

        Entrant(Submission submission) {
            this.submission = submission;
            this.program = new FutureTask<>(() -> judge.build(submission, tests, limits));
        }
    }

    Batch(
            Judge judge,
            List<Submission> submissions,
            List<TestCase> tests,
            Limits limits,
            boolean failFast,
            DoubleConsumer progress) {
        this.judge = judge;
        this.tests = tests;
        this.limits = limits;
        this.failFast = failFast;
        this.progress = progress;
        this.entrants = submissions.stream().map(Entrant::new).toList();
    }

    List<Judgement> run(int jobs) throws IOException {
        int workers = (int) Math.min(jobs, (long) entrants.size() * tests.size());
        List<FutureTask<Boolean>> running = new ArrayList<>();
        for (int i = 0; i < workers; i++) {
            FutureTask<Boolean> worker = new FutureTask<>(() -> work(workers > 1));
            Thread thread = new Thread(worker, "queens-judge");
            thread.setDaemon(true);
            thread.start();
            running.add(worker);
        }
        try {
            for (FutureTask<Boolean> worker : running) {
                Memo.await(worker);
            }
        } finally {
            abandoned = true;
        }
        List<Judgement> judgements = new ArrayList<>();
        for (Entrant entrant : entrants) {
            List<TestResult> results = List.of(Arrays.copyOf(entrant.results, entrant.end.get()));
            judgements.add(new Judgement(
                    entrant.submission.name(), Memo.await(entrant.program).build(), results, tests.size()));
        }
        return judgements;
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
        } catch (IOException | RuntimeException e) {
            abandoned = true;
            throw e;
        }
    }

    private void test(Entrant entrant, boolean besideOthers) throws IOException {
        entrant.program.run();
        Program program = Memo.await(entrant.program);
        if (program.build().verdict() != Verdict.AC) {
            entrant.end.set(0);
        }
        for (int i = entrant.nextTest.getAndIncrement();
                i < tests.size() && !abandoned;
                i = entrant.nextTest.getAndIncrement()) {
            if (i < entrant.end.get()) {
                entrant.results[i] = judge.run(program, tests.get(i), limits, besideOthers);
                if (failFast && entrant.results[i].verdict() != Verdict.AC) {
                    entrant.end.accumulateAndGet(i + 1, Math::min);
                }
            }
            progress.accept((double) testsDone.incrementAndGet() / entrants.size() / tests.size());
        }
    }
}
