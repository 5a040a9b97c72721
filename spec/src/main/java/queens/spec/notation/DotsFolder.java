package queens.spec.notation;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import queens.spec.model.Expr;
import queens.spec.model.Linear;
import queens.spec.model.Operator;
import queens.support.Message;

/** Turns what stands around three dots into a loop. What is before them must differ from what is after by one index alone. */
final class DotsFolder {
    private final int slot;
    private final Expr from;
    private final Expr to;

    private DotsFolder(int slot, Expr from, Expr to) {
        this.slot = slot;
        this.from = from;
        this.to = to;
    }

    /** The items of a line, or the lines of a block, with a loop for each run of dots. */
    static List<Written> fold(List<Written> written) {
        List<Written> items = new ArrayList<>(written);
        for (int at = 0; at < items.size(); at++) {
            if (items.get(at) instanceof Written.Dots dots) {
                at = foldAt(items, at, dots.line());
            }
        }
        return items;
    }

    /** Returns the loop's place. */
    private static int foldAt(List<Written> items, int at, Cursor line) {
        for (int period = 1; period <= at && at + period < items.size(); period++) {
            List<Written> first = items.subList(at - period, at);
            List<Written> last = items.subList(at + 1, at + 1 + period);
            Optional<DotsFolder> folder = between(first, last);
            Optional<List<Written>> body = folder.flatMap(found -> found.merge(first, last));
            if (body.isPresent()) {
                DotsFolder ends = folder.orElseThrow();
                int start = at - period;
                int end = at + 1 + period;
                // In a_0 a_1 ... a_{n-1} a_n, the outer two belong to the loop as well.
                while (start >= period
                        && ends.startingSooner()
                                .merge(items.subList(start - period, start), items.subList(end - period, end))
                                .isPresent()) {
                    ends = ends.startingSooner();
                    start -= period;
                }
                while (end + period <= items.size()
                        && ends.endingLater()
                                .merge(items.subList(start, start + period), items.subList(end, end + period))
                                .isPresent()) {
                    ends = ends.endingLater();
                    end += period;
                }
                items.subList(start, end).clear();
                items.add(start, new Written.Loop(ends.slot, ends.from, ends.to, body.get(), line));
                return start;
            }
        }
        throw line.errorAt("...", Message.of("spec.bad-dots"));
    }

    private DotsFolder startingSooner() {
        return new DotsFolder(slot, from.plus(-1), to);
    }

    private DotsFolder endingLater() {
        return new DotsFolder(slot, from, Linear.of(to.plus(1)).expression());
    }

    /** The index that changes is the first one that differs in the first term. A row's is its last. */
    private static Optional<DotsFolder> between(List<Written> first, List<Written> last) {
        List<List<Expr>> ends = Stream.of(first, last)
                .map(items -> terms(items)
                        .findFirst()
                        .map(term -> term.ref().subscripts())
                        .orElse(List.of()))
                .toList();
        int rank = ends.get(0).size();
        if (rank == 0 || rank != ends.get(1).size()) {
            return Optional.empty();
        }
        int slot = first.get(0) instanceof Written.Row ? 0 : rank - 1;
        return Optional.of(
                new DotsFolder(slot, ends.get(0).get(slot), ends.get(1).get(slot)));
    }

    private static Stream<Written.Term> terms(List<Written> items) {
        return items.stream()
                .flatMap(item -> item instanceof Written.Term term
                        ? Stream.of(term)
                        : item instanceof Written.Row row
                                ? terms(row.items())
                                : item instanceof Written.Loop loop ? terms(loop.body()) : Stream.empty());
    }

    private Optional<List<Written>> merge(List<Written> first, List<Written> last) {
        return zip(first, last, this::merge);
    }

    private Optional<Written> merge(Written first, Written last) {
        if (first instanceof Written.Term one && last instanceof Written.Term other) {
            List<Expr> subscripts = one.ref().subscripts();
            if (!one.ref().variable().equals(other.ref().variable())
                    || subscripts.size() <= slot
                    || !same(subscripts.get(slot), from)
                    || !same(other.ref().subscripts().get(slot), to)) {
                return Optional.empty();
            }
            return zip(subscripts, other.ref().subscripts(), this::merge).map(merged -> {
                List<Expr> indexed = new ArrayList<>(merged);
                indexed.set(slot, new Expr.Index(slot));
                return new Written.Term(new Expr.Ref(one.ref().variable(), indexed), one.line());
            });
        }
        if (first instanceof Written.Row one && last instanceof Written.Row other) {
            return merge(one.items(), other.items()).map(Written.Row::new);
        }
        if (first instanceof Written.Loop one && last instanceof Written.Loop other && one.slot() > slot) {
            return zip(List.of(one.from(), one.to()), List.of(other.from(), other.to()), this::merge)
                    .flatMap(ends -> merge(one.body(), other.body())
                            .map(body -> new Written.Loop(one.slot(), ends.get(0), ends.get(1), body, one.line())));
        }
        return first instanceof Written.Text && first.equals(last) ? Optional.of(first) : Optional.empty();
    }

    private Optional<Expr> merge(Expr first, Expr last) {
        if (same(first, last)) {
            return Optional.of(first);
        }
        Optional<Long> offset = Linear.offset(first, from);
        if (offset.isPresent() && offset.equals(Linear.offset(last, to))) {
            return Optional.of(new Expr.Index(slot).plus(offset.get()));
        }
        // A row may shrink as the index grows: n - 1 in the first line, and 0 in line n.
        if (same(Expr.of(first, Operator.PLUS, from), Expr.of(last, Operator.PLUS, to))) {
            return Optional.of(Expr.of(first, Operator.PLUS, from).minus(new Expr.Index(slot)));
        }
        if (first.getClass() != last.getClass() || first.parts().isEmpty()) {
            return Optional.empty();
        }
        return zip(first.parts(), last.parts(), this::merge)
                .filter(parts -> withParts(first, parts).equals(withParts(last, parts)))
                .map(parts -> withParts(first, parts));
    }

    private static Expr withParts(Expr whole, List<Expr> parts) {
        Iterator<Expr> next = parts.iterator();
        return whole.withParts(old -> next.next());
    }

    private static boolean same(Expr first, Expr second) {
        return Linear.offset(first, second).equals(Optional.of(0L));
    }

    private static <T> Optional<List<T>> zip(List<T> first, List<T> last, BiFunction<T, T, Optional<T>> merge) {
        List<T> merged = new ArrayList<>();
        for (int i = 0; i < first.size() && first.size() == last.size(); i++) {
            merge.apply(first.get(i), last.get(i)).ifPresent(merged::add);
        }
        return merged.size() == first.size() && merged.size() == last.size() ? Optional.of(merged) : Optional.empty();
    }
}
