package queens.solver.search;

/**
 * Where the solver changes method. Any values give the same answers; tests lower them so that every branch runs.
 *
 * @param directUpTo the largest group whose pairs are compared one by one
 * @param bitsetsUpTo the largest group that is finished with bitsets
 * @param largeFrom the least n that is worth threads and symmetry
 */
public record Tuning(int directUpTo, int bitsetsUpTo, int largeFrom) {
    public static final Tuning MEASURED = new Tuning(32, 6000, 12);
}
