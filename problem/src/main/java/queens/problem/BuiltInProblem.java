package queens.problem;

import java.util.Optional;

/** A problem that ships with queens, and so has every part. */
public interface BuiltInProblem extends ProblemDefinition, Answers, Mistakes, Boards, Bundle {
    @Override
    default Optional<Answers> answers() {
        return Optional.of(this);
    }

    @Override
    default Optional<Mistakes> mistakes() {
        return Optional.of(this);
    }

    @Override
    default Optional<Boards> boards() {
        return Optional.of(this);
    }

    @Override
    default Optional<Bundle> bundle() {
        return Optional.of(this);
    }

    @Override
    default boolean areCertain() {
        return true;
    }
}
