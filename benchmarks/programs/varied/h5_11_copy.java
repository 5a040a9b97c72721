import java.util.Scanner;
import java.util.List;
import java.util.ArrayList;

public class Main
{
	static List<int[]> found=new ArrayList<>();
	static boolean[][] has=new boolean[15][15];
	static int[][] mat=new int[15][15];
	static int m;

	public static void main(String[] arg)
	{
		Scanner cin=new Scanner(System.in);
		m=cin.nextInt();
		for(int a=1;a<=m;++a)
		{
			for(int b=1;b<=m;++b)
			{
				mat[a][b]=cin.nextInt();
			}
		}
		System.out.println(go(1,new int[m+1])*2);//结果乘二
	}

	//递归求解
	static int go(int hang,int[] cur)
	{
		if(hang>m)
		{
			int cnt=0;
			for(int[] pre:found)
			{
				int t=1;
				while(t<=m&&pre[t]!=cur[t]) { ++t; }
				if(t>m) { ++cnt; }
			}
			found.add(cur.clone());
			return cnt;
		}
		int ret=0;
		int lie=1;
		while(lie<=m)
		{
			if(judge(hang,lie))
			{
				has[hang][lie]=true;
				cur[hang]=lie;
				ret+=go(hang+1,cur);
				has[hang][lie]=false;
			}
			lie++;
		}
		return ret;
	}

	//剪枝
	static boolean judge(int hang,int lie)
	{
		for(int step=-1;step<=1;step++)
		{
			int a=hang-1,b=lie+step;
			while(a>=1&&b>=1&&b<=m)
			{
				if(has[a][b]) { return false; }
				a--;
				b+=step;
			}
		}
		return mat[hang][lie]==1;
	}
}
