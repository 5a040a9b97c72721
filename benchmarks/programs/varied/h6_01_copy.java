import java.util.Scanner;

public class Main
{
	static int[] rowMask=new int[10];
	static int res=0;
	static int len;

	public static void main(String[] argv)
	{
		Scanner reader=new Scanner(System.in);
		len=reader.nextInt();
		for(int a=0;a<len;a++)
		{
			for(int b=0;b<len;b++)
			{
				int cell=reader.nextInt();
				if(cell==1)
				{
					rowMask[a]+=1<<b;
				}
			}
		}
		first(0,0,0,0);
		System.out.println(res);
	}

	/* round one */
	static void first(int d,int v,int d1,int d2)
	{
		if(d==len)
		{
			second(0,0,0,0);
			return;
		}
		for(int p=0;p<len;p++)
		{
			int m=1<<p;
			if((rowMask[d]&m)!=0&&((v|d1|d2)&m)==0)
			{
				rowMask[d]-=m;
				first(d+1,v|m,(d1|m)<<1,(d2|m)>>1);
				rowMask[d]+=m;
			}
		}
	}

	/* round two */
	static void second(int d,int v,int d1,int d2)
	{
		if(d==len)
		{
			res++;
			return;
		}
		for(int p=0;p<len;p++)
		{
			int m=1<<p;
			if((rowMask[d]&m)!=0&&((v|d1|d2)&m)==0)
			{
				second(d+1,v|m,(d1|m)<<1,(d2|m)>>1);
			}
		}
	}
}
