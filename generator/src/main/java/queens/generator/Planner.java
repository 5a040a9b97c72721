package queens.generator;

import java.io.IOException;
import java.util.function.DoubleConsumer;

/** Decides what a suite of some problem holds. It writes nothing: {@link Generator} stores its plan. */
@FunctionalInterface
public interface Planner {
    /** It is called with the suite's folder locked. {@code progress} takes the part done, from 0 to 1. */
    SuitePlan plan(ExistingSuite existing, DoubleConsumer progress) throws IOException;
}
