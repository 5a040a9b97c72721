package queens.problem.custom;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import queens.checker.run.HelperResult;
import queens.problem.InputCheck;
import queens.problem.InputSource;
import queens.problem.ProblemInput;
import queens.problem.tools.SetterTools;
import queens.suite.Content;
import queens.suite.parts.Invocation;
import queens.suite.parts.SetterProgram;
import queens.support.Lists;
import queens.support.Message;
import queens.support.RequestException;
import queens.support.files.Names;
import queens.support.message.Messages;
import queens.support.text.Excerpt;

/** Inputs from a setter's generator, which is run as {@code generator SEED SIZE}. Each is validated. */
record GeneratedInputs(SetterProgram generator, CustomProblem problem, SetterTools tools) implements InputSource {
    private static final int SMALL = 10;
    private static final int MOST_IN_A_ROUND = 16;
    private static final int SEED_RANGE = 1_000_000;

    /** Most mistakes show on a small input, so those sizes get the most tries. */
    @Override
    public Stream<ProblemInput> round(int size, int round, Random seeds) {
        int count = size <= SMALL ? Math.min(2 + 2 * round, MOST_IN_A_ROUND) : round > 0 || size % SMALL == 0 ? 1 : 0;
        return draw(size, count, seeds);
    }

    /** The seeds are drawn at once, so the stream may be run in parallel and still repeat. */
    @Override
    public Stream<ProblemInput> draw(int size, int count, Random seeds) {
        return Arrays.stream(seeds.ints(count, 1, SEED_RANGE).toArray()).mapToObj(seed -> {
            try {
                return make(seed, size);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Only the generator knows what is valid, so this looks for a shorter input of the same size. */
    @Override
    public ProblemInput simplify(ProblemInput failing, Trial trial) throws IOException {
        int length = failing.text().length();
        return trial.firstFailing(draw(failing.size(), MOST_IN_A_ROUND, new Random(length))
                        .filter(input -> input.text().length() < length))
                .orElse(failing);
    }

    private ProblemInput make(int seed, int size) throws IOException {
        String command = command(generator.name(), seed, size);
        HelperResult run = tools.require(generator, List.of("" + seed, "" + size), new byte[0], Messages.text(command));
        byte[] bytes = ((Content) run::output).withoutEditorMarks();
        InputCheck check = problem.validate(bytes, command, size);
        if (check.input().isEmpty()) {
            throw new RequestException(Message.of("problem.generated-invalid", check.fault()));
        }
        // Its seed and size say it all, unless it is one of several or has arguments.
        boolean plain = generator.arguments().isEmpty()
                && problem.parts().generators().size() == 1
                && problem.parts().spec().isEmpty();
        return new FileInput(
                check.input().get().content(),
                size,
                0,
                command,
                "" + seed,
                plain
                        ? ""
                        : "made by " + command(Names.fileName(generator.name().replace('\\', '/')), seed, size));
    }

    private String command(String name, int seed, int size) {
        return Excerpt.name(new Invocation(name, Lists.concat(List.of("" + seed, "" + size), generator.arguments()))
                .toString());
    }
}
