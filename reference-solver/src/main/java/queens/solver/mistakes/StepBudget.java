package queens.solver.mistakes;

/** A model's budget. It counts steps, not time, so that what is unknown is the same on every machine. */
final class StepBudget {
    private long left = 1_500_000;

    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    void spend(long steps) {
        left -= steps;
        if (left < 0) {
            throw new Exhausted();
        }
    }
}
