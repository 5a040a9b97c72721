package queens.spec.draw;

import queens.spec.model.Item;

/** Where an open loop has got to. */
final class Pass {
    final Item.Repeat loop;
    final long count;
    long done;

    Pass(Item.Repeat loop, long count) {
        this.loop = loop;
        this.count = count;
    }

    /** How many passes come after this one. */
    long left() {
        return count - done - 1;
    }
}
