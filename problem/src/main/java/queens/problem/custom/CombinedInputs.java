package queens.problem.custom;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queens.problem.InputSource;
import queens.problem.ProblemInput;

/** Inputs from several sources in turn. The first source simplifies them all. */
record CombinedInputs(List<InputSource> sources) implements InputSource {
    @Override
    public Stream<ProblemInput> round(int size, int round, Random seeds) {
        return sources.stream()
                .map(source -> source.round(size, round, seeds))
                .reduce(Stream::concat)
                .orElseThrow();
    }

    @Override
    public Stream<ProblemInput> draw(int size, int count, Random seeds) {
        int first = seeds.nextInt(sources.size());
        return IntStream.range(0, sources.size())
                .mapToObj(i -> sources.get((first + i) % sources.size())
                        .draw(size, (count + sources.size() - 1 - i) / sources.size(), seeds))
                .reduce(Stream::concat)
                .orElseThrow();
    }

    @Override
    public boolean shrinks() {
        return sources.get(0).shrinks();
    }

    @Override
    public ProblemInput simplify(ProblemInput failing, Trial trial) throws IOException {
        return sources.get(0).simplify(failing, trial);
    }
}
