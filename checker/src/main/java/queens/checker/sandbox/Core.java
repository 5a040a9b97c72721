package queens.checker.sandbox;

/** A worker's share of the processor, which it can lend to another while its program sleeps. */
public interface Core {
    void lend();

    /** Waits until a core is free. */
    void reclaim();
}
