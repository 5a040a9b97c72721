import java.util.Scanner;

public class Main
{
	static int[][] area;
	static int result = 0;
	static int dim;

	// no clash with earlier rows
	private static boolean noClash(int[] loc, int x, int y)
	{
		int a = 0;
		while (a < x)
		{
			if (loc[a] == y)
				return false;
			if (Math.abs(x - a) == Math.abs(y - loc[a]))
				return false;
			++a;
		}
		return true;
	}

	private static void search(int x, int[] loc, boolean roundOne)
	{
		if (x == dim)
		{
			if (roundOne)
				search(0, new int[dim], false);
			else
				++result; // found one
			return;
		}
		for (int b = 0; b < dim; ++b)
		{
			if (area[x][b] == 1 && noClash(loc, x, b))
			{
				loc[x] = b;
				area[x][b] = 0;
				search(x + 1, loc, roundOne);
				area[x][b] = 1;
			}
		}
	}

	public static void main(String[] argv)
	{
		Scanner reader = new Scanner(System.in);
		dim = reader.nextInt();
		area = new int[dim][dim];
		for (int a = 0; a < dim; ++a)
		{
			for (int b = 0; b < dim; ++b)
			{
				area[a][b] = reader.nextInt();
			}
		}
		reader.close();
		search(0, new int[dim], true);
		System.out.println(result);
	}
}
