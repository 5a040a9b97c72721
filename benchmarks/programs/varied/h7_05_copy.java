import java.util.Scanner;

public class Main
{
    static int layouts[][] = new int[500][16];
    static int current[] = new int[20];
    static int diagB[] = new int[40];
    static int diagA[] = new int[40];
    static int usedCol[] = new int[20];
    static int grid[][] = new int[20][20];
    static int dim;

    /* collect the ordinary n-queens solutions */
    public static int collect(int r, int stored)
    {
        if (r == dim + 1)
        {
            stored = stored + 1;
            for (int c = 1; c <= dim; ++c)
            {
                layouts[stored][c] = current[c];
            }
            return stored;
        }
        for (int c = 1; c <= dim; ++c)
        {
            if (grid[r][c] == 1)
            {
                if (usedCol[c] == 0)
                {
                    if (diagA[r + c] == 0)
                    {
                        if (diagB[r - c + dim] == 0)
                        {
                            usedCol[c] = 1; diagA[r + c] = 1; diagB[r - c + dim] = 1;
                            current[r] = c;
                            stored = collect(r + 1, stored);
                            current[r] = 0;
                            usedCol[c] = 0; diagA[r + c] = 0; diagB[r - c + dim] = 0;
                        }
                    }
                }
            }
        }
        return stored;
    }

    public static void main(String[] argv)
    {
        Scanner kb = new Scanner(System.in);
        dim = kb.nextInt();
        for (int u = 1; u <= dim; u++)
        {
            for (int v = 1; v <= dim; v++)
            {
                int val = kb.nextInt();
                grid[u][v] = val;
            }
        }
        int stored = collect(1, 0);
        int good = 0;
        /* compare them two by two */
        for (int u = 1; u <= stored; u++)
        {
            for (int v = 1; v <= stored; v++)
            {
                int clashes = 0;
                int t = 1;
                while (t <= dim)
                {
                    if (layouts[u][t] == layouts[v][t])
                    {
                        clashes = clashes + 1;
                    }
                    t++;
                }
                if (clashes == 0)
                {
                    good = good + 1;
                }
            }
        }
        System.out.println(good);
    }
}
