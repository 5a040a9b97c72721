import java.util.*;

public class Main
{
    static int[] light = new int[8], dark = new int[8], cells = new int[64];
    static int answer, size;

    public static void main(String[] args)
    {
        Scanner reader = new Scanner(System.in);
        size = reader.nextInt();
        for (int idx = 0; idx < size * size; idx++)
            cells[idx] = reader.nextInt();
        tryDark(0);
        System.out.println(answer);
    }

    // second set of queens
    static void tryLight(int line)
    {
        if (line == size)
            answer++;
        else
            for (light[line] = 0; light[line] < size; light[line]++)
                if (light[line] != dark[line] && valid(light, line))
                    tryLight(line + 1);
    }

    // first set of queens
    static void tryDark(int line)
    {
        if (line == size)
            tryLight(0);
        else
            for (dark[line] = 0; dark[line] < size; dark[line]++)
                if (valid(dark, line))
                    tryDark(line + 1);
    }

    // tests the newest queen
    static boolean valid(int[] queens, int line)
    {
        for (int prev = 0; prev < line; prev++)
            if (queens[prev] == queens[line]
                    || Math.abs(queens[prev] - queens[line]) == line - prev)
                return false;
        return cells[line * size + queens[line]] > 0;
    }
}
