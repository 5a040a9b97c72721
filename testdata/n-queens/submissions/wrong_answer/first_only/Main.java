import java.util.Scanner;

/** Wrong: stops at the first solution. */
public class Main {
    static boolean place(int columns, int right, int left) {
        for (int rest = columns & ~(right | left); rest != 0; rest &= rest - 1) {
            int queen = rest & -rest;
            if (place(columns ^ queen, (right | queen) << 1, (left | queen) >> 1)) return true;
        }
        return columns == 0;
    }

    public static void main(String[] args) {
        System.out.println(place((1 << new Scanner(System.in).nextInt()) - 1, 0, 0) ? 1 : 0);
    }
}
