#include<iostream>
using namespace std;
int a[9][9];//0 blocked 1 empty 2 black 3 white
int n,sum;
int judge(int x,int y,int q)
{
	int i,j;
	for(i=x-1;i>=0;i--)
		if(a[i][y]==q)
			return 0;
	for(i=x-1,j=y-1;i>=0&&j>=0;i--,j--)
		if(a[i][j]==q)
			return 0;
	for(i=x-1,j=y+1;i>=0&&j<n;i--,j++)
		if(a[i][j]==q)
			return 0;
	return 1;
}
void put(int x,int q)
{
	if(x==n&&q==3)
	{
		sum++;
	}
	else if(x==n)
	{
		put(0,3);
	}
	else
	{
		for(int y=0;y<n;y++)
		{
			if(a[x][y]==1&&judge(x,y,q))
			{
				a[x][y]=q;
				put(x+1,q);
				a[x][y]=1;
			}
		}
	}
}
int main()
{
	int i,j;
	cin>>n;
	for(i=0;i<n;i++)
		for(j=0;j<n;j++)
			cin>>a[i][j];
	put(0,2);
	cout<<sum;
	return 0;
}
