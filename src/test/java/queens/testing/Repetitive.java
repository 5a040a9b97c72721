package queens.testing;

import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** Long text that repeats a few pieces, on which a careless pattern backtracks or overflows the stack. */
public final class Repetitive implements ArbitrarySupplier<String> {
    private static final String[] PIECES = {
        "(", ")", " ", "\t", "\n", "\"", "'", ",", ";", "=", "\\", ".", "-", "#", "0", "1", "a", "id", "张", "：",
        "\u0301"
    };

    @Override
    public Arbitrary<String> get() {
        return Arbitraries.of(Stream.of(PIECES).toList())
                .list()
                .ofMinSize(1)
                .ofMaxSize(2)
                .map(pieces -> String.join("", pieces).repeat(20_000));
    }
}
