package queens.spec.draw;

import java.util.Locale;
import queens.spec.model.Item;
import queens.spec.model.Variable;

/** One trait of a drawn input. An input has at most one of each kind, and its manifest names them in English. */
public sealed interface Shape {
    String text();

    /** The counts and lengths. */
    enum Sizes implements Shape {
        RANDOM("random sizes"),
        SMALLEST("smallest sizes"),
        LARGEST("largest sizes"),
        NEXT_TO_SMALLEST("sizes one above the least"),
        NEXT_TO_LARGEST("sizes one below the most"),
        POWER_OF_TWO("sizes that are powers of two"),
        ABOVE_POWER_OF_TWO("sizes just above a power of two"),
        MANY_CASES("many cases"),
        SPARSE("few edges"),
        DENSE("a dense graph");

        private final String text;

        Sizes(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }

    /** The numbers that are not sizes. */
    enum Numbers implements Shape {
        RANDOM("random values"),
        HIGHEST("highest values"),
        LOWEST("lowest values"),
        SORTED("sorted values"),
        REVERSED("reversed values"),
        ALTERNATING("alternating values"),
        EQUAL("equal values"),
        NEGATIVE("negative values"),
        FEW("few distinct values"),
        MOSTLY_ONE("mostly one value"),
        NEAR_TOP("values near the top"),
        NEAR_ZERO("values near zero"),
        ENDS("values at and next to the bounds"),
        ANY_LENGTH("values of every length"),
        POWERS("powers of two and their neighbours"),
        MIXED("values of mixed shapes");

        private final String text;

        Numbers(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }

    /** Pairs such as l and r. */
    enum Ranges implements Shape {
        RANDOM,
        WHOLE,
        SINGLE,
        LONG,
        NESTED,
        SHORT;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT) + " ranges";
        }
    }

    /** Trees, and graphs that are built round such a tree. */
    enum Edges implements Shape {
        RANDOM("random edges"),
        PATH("a path"),
        STAR("a star"),
        CATERPILLAR("a caterpillar"),
        BROOM("a broom"),
        BINARY("a binary tree"),
        DEEP("a deep tree"),
        CYCLE("a cycle"),
        DISCONNECTED("disconnected parts"),
        LOOPS("loops and repeated edges"),
        /** Pairs of vertices, each joined to both of the next pair, so that the number of shortest paths doubles at each step. */
        LAYERS("layers with many shortest paths");

        private final String text;

        Edges(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }

    enum Labels implements Shape {
        SHUFFLED,
        ORDERED;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT) + " labels";
        }
    }

    enum Words implements Shape {
        RANDOM("random words"),
        ONE_LETTER("one letter"),
        LAST_LETTER("only the last letter"),
        PERIODIC("periodic words"),
        PALINDROME("palindromes"),
        THUE_MORSE("Thue-Morse words"),
        TWO_LETTERS("two letters"),
        MOSTLY_ONE_LETTER("mostly one letter");

        private final String text;

        Words(String text) {
            this.text = text;
        }

        @Override
        public String text() {
            return text;
        }
    }

    /** Nine in ten lines of a "one of" are of this kind. */
    record Mostly(Item.Block line) implements Shape {
        @Override
        public String text() {
            return "mostly " + line.place.orElseThrow().block().name + " " + line.name;
        }
    }

    /** One variable is as high or as low as it can be, whatever the other shapes say. */
    record Aim(Variable variable, boolean high) implements Shape {
        @Override
        public String text() {
            return (high ? "highest " : "lowest ") + variable;
        }
    }
}
