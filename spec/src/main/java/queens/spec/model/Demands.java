package queens.spec.model;

import java.util.ArrayList;
import java.util.List;
import queens.support.Lists;

/** All that some lines of constraints say. */
public record Demands(List<Relation> relations, List<Constraint> constraints) {
    public static Demands empty() {
        return new Demands(new ArrayList<>(), new ArrayList<>());
    }

    public Demands and(Demands more) {
        return new Demands(Lists.concat(relations, more.relations), Lists.concat(constraints, more.constraints));
    }

    public <T extends Constraint> List<T> all(Class<T> kind) {
        return constraints.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
