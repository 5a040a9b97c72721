package queens.spec.model;

import java.util.stream.IntStream;

/**
 * A name in the layout. {@code a} and {@code a_i} are two variables.
 *
 * @param rank how many subscripts it has
 * @param id its place among the layout's variables
 */
public record Variable(String name, int rank, int id) {
    /** It with every index, such as {@code a_{i,j}}. */
    public Expr.Ref every() {
        return new Expr.Ref(
                this, IntStream.range(0, rank).<Expr>mapToObj(Expr.Index::new).toList());
    }

    /** What to call one of its values. */
    public String at(long i, long j) {
        return rank == 0 ? name : rank == 1 ? name + "_" + i : name + "_{" + i + "," + j + "}";
    }

    @Override
    public String toString() {
        return rank == 0 ? name : name + (rank == 1 ? "_i" : "_{i,j}");
    }
}
