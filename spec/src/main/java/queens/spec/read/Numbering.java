package queens.spec.read;

/** Numbers keys from 0, as they first come. It is a map of longs with no object for an entry. */
public final class Numbering {
    private long[] keys = new long[8];

    /** A key's number plus one; 0 in a free slot. */
    private int[] numbers = new int[8];

    private int size;

    public int size() {
        return size;
    }

    public boolean has(long key) {
        return numbers[slot(key)] != 0;
    }

    public int numberOf(long key) {
        int slot = slot(key);
        if (numbers[slot] != 0) {
            return numbers[slot] - 1;
        }
        keys[slot] = key;
        numbers[slot] = ++size;
        if (2 * size > keys.length) {
            long[] oldKeys = keys;
            int[] oldNumbers = numbers;
            keys = new long[2 * oldKeys.length];
            numbers = new int[keys.length];
            for (int old = 0; old < oldKeys.length; old++) {
                if (oldNumbers[old] != 0) {
                    int fresh = slot(oldKeys[old]);
                    keys[fresh] = oldKeys[old];
                    numbers[fresh] = oldNumbers[old];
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
        long mixed = (key ^ key >>> 29) * 0x9E3779B97F4A7C15L;
        int slot = (int) (mixed >>> Integer.SIZE) & (keys.length - 1);
        while (numbers[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
