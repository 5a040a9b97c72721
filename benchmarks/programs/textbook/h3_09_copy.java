import java.io.*;

public class Main
{
	static boolean[][] usable = new boolean[12][12];
	static int size, total;
	static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

	public static void main(String[] argv) throws IOException
	{
		size = read();
		for (int a = 0; a < size; ++a)
		{
			for (int b = 0; b < size; ++b)
			{
				usable[a][b] = read() == 1;
			}
		}
		search(0, true, new boolean[size], new boolean[2 * size], new boolean[2 * size]);
		System.out.println(total);
	}

	/** backtracking, one line at a time */
	static void search(int line, boolean isBlack, boolean[] v1, boolean[] v2, boolean[] v3)
	{
		if (line == size && isBlack)
		{
			search(0, false, new boolean[size], new boolean[2 * size], new boolean[2 * size]);
			return;
		}
		if (line == size)
		{
			++total;
			return;
		}
		for (int k = 0; k < size; ++k)
		{
			int p = line + k, q = line - k + size - 1;
			if (!usable[line][k] || v1[k] || v2[p] || v3[q])
			{
				continue;
			}
			usable[line][k] = false;
			v1[k] = v2[p] = v3[q] = true;
			search(line + 1, isBlack, v1, v2, v3);
			v1[k] = v2[p] = v3[q] = false;
			usable[line][k] = true;
		}
	}

	// fast input
	static int read() throws IOException
	{
		tok.nextToken();
		return (int) tok.nval;
	}
}
