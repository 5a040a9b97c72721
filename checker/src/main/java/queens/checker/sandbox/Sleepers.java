package queens.checker.sandbox;

/** Bounds the programs that sleep without a core, by their number and by the memory that they hold. */
final class Sleepers {
    private static final int FOR_EACH_CORE = 16;
    private static final int MOST = 64;
    private static final long MOST_BYTES = 1024 * RunLimits.MIB;

    private final int most;
    private final long mostBytes;
    private int count;
    private long bytes;

    Sleepers(int most, long mostBytes) {
        this.most = most;
        this.mostBytes = mostBytes;
    }

    /** Java's heap may by default take a quarter of the machine's memory, so half of that is an eighth. */
    static Sleepers forThisMachine() {
        Runtime machine = Runtime.getRuntime();
        return new Sleepers(
                Math.min(MOST, FOR_EACH_CORE * machine.availableProcessors()),
                Math.min(MOST_BYTES, machine.maxMemory() / 2));
    }

    synchronized boolean admit(long held) {
        if (count == most || bytes + held > mostBytes) {
            return false;
        }
        count++;
        bytes += held;
        return true;
    }

    synchronized void leave(long held) {
        count--;
        bytes -= held;
    }
}
