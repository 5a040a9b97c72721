import java.util.*;

public class Main
{
	static int[][] qipan = new int[12][12];
	static int N;
	static int sum = 0;

	// 2 means black queen, 3 means white queen
	public static void main(String[] args)
	{
		Scanner in = new Scanner(System.in);
		N = in.nextInt();
		for(int i=1;i<N+1;i++)
		{
			for(int j=1;j<N+1;j++)
			{
				qipan[i][j] = in.nextInt();
			}
		}
		hei(1);
		System.out.println(""+sum);
	}

	static boolean canHei(int h,int l)
	{
		int p,q;
		for(p=1;p<h;p++)
		{
			if(qipan[p][l]==2) return false;
		}
		for(p=h,q=l;p>=1&&q>=1;p--,q--)
		{
			if(qipan[p][q]==2) return false;
		}
		for(p=h,q=l;p>=1&&q<=N;p--,q++)
		{
			if(qipan[p][q]==2) return false;
		}
		return true;
	}

	static boolean canBai(int h,int l)
	{
		int p,q;
		for(p=1;p<h;p++)
		{
			if(qipan[p][l]==3) return false;
		}
		for(p=h,q=l;p>=1&&q>=1;p--,q--)
		{
			if(qipan[p][q]==3) return false;
		}
		for(p=h,q=l;p>=1&&q<=N;p--,q++)
		{
			if(qipan[p][q]==3) return false;
		}
		return true;
	}

	static void hei(int h)
	{
		if(h>N)
		{
			bai(1);
		}
		else
		{
			for(int l=1;l<N+1;l++)
			{
				if(qipan[h][l]==1&&canHei(h,l)==true)
				{
					qipan[h][l]=2;
					hei(h+1);
					qipan[h][l]=1;
				}
			}
		}
	}

	static void bai(int h)
	{
		if(h>N)
		{
			sum=sum+1;
		}
		else
		{
			for(int l=1;l<N+1;l++)
			{
				if(qipan[h][l]==1&&canBai(h,l)==true)
				{
					qipan[h][l]=3;
					bai(h+1);
					qipan[h][l]=1;
				}
			}
		}
	}
}
