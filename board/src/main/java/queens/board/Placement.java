package queens.board;

import java.util.List;
import java.util.StringJoiner;

/** One colour's queens: the column of the queen in each row, counted from 0. */
public record Placement(List<Integer> columns) {
    public Placement {
        columns = List.copyOf(columns);
    }

    public boolean has(int row, int column) {
        return columns.get(row) == column;
    }

    public boolean sharesCellWith(Placement other) {
        for (int row = 0; row < columns.size(); row++) {
            if (other.has(row, columns.get(row))) {
                return true;
            }
        }
        return false;
    }

    /** The columns counted from 1, with spaces between them. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        columns.forEach(column -> text.add(Integer.toString(column + 1)));
        return text.toString();
    }
}
