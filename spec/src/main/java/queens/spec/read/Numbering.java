package queens.spec.read;

/** Numbers keys from 0, as they first come. It is a map of longs with no object for an entry. */
public final class Numbering {
    private static final int FIRST_BITS = 3;

    /** Each slot is a key, and then its number plus one, or 0 if it is free. Side by side, they cost one miss of the cache. */
    private long[] slots = new long[2 << FIRST_BITS];

    private int bits = FIRST_BITS;
    private int size;

    public int size() {
        return size;
    }

    public boolean has(long key) {
        return slots[slot(key) + 1] != 0;
    }

    public int numberOf(long key) {
        int slot = slot(key);
        if (slots[slot + 1] != 0) {
            return (int) slots[slot + 1] - 1;
        }
        slots[slot] = key;
        slots[slot + 1] = ++size;
        if (4 * size > slots.length) {
            long[] old = slots;
            slots = new long[2 << ++bits];
            for (int from = 0; from < old.length; from += 2) {
                if (old[from + 1] != 0) {
                    System.arraycopy(old, from, slots, slot(old[from]), 2);
                }
            }
        }
        return size - 1;
    }

    /** One key for two numbers. */
    public static long pair(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    private int slot(long key) {
        int slot = 2 * (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
        while (slots[slot + 1] != 0 && slots[slot] != key) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }
}
