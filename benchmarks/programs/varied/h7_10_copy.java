import java.io.*;

public class Main
{
	static boolean[][] back = new boolean[3][20];
	static boolean[][] slash = new boolean[3][20];
	static boolean[][] vert = new boolean[3][10];
	static boolean[][] empty = new boolean[10][10];
	static int res, len;

	/* puts a queen in row x */
	static void fill(int stage, int x)
	{
		if(stage==3)
		{
			res++;
			return;
		}
		for(int y=1; y<=len; y++)
		{
			if(!empty[x][y])
				continue;
			if(vert[stage][y] || slash[stage][x+y] || back[stage][len+x-y])
				continue;
			empty[x][y]=false;
			vert[stage][y]=slash[stage][x+y]=back[stage][len+x-y]=true;
			if(x<len) { fill(stage,x+1); }
			else { fill(stage+1,1); }
			/* undo */
			vert[stage][y]=slash[stage][x+y]=back[stage][len+x-y]=false;
			empty[x][y]=true;
		}
	}

	public static void main(String[] params) throws IOException
	{
		StreamTokenizer tok = new StreamTokenizer(
				new BufferedReader(new InputStreamReader(System.in)));
		tok.nextToken();
		len=(int)tok.nval;
		for(int x=1; x<=len; x++)
		{
			for(int y=1; y<=len; y++)
			{
				tok.nextToken();
				empty[x][y]=tok.nval!=0;
			}
		}
		fill(1,1);
		System.out.println(res);
	}
}
