#include<iostream>
using namespace std;
int a[10][10];
int n;
int sum=0;
int judge(int x,int y,int color)
{
	int i,j;
	for(i=0;i<x;i++)//同一列
		if(a[i][y]==color)
			return 0;
	for(i=x-1,j=y-1;i>=0&&j>=0;i--,j--)//左上
		if(a[i][j]==color)
			return 0;
	for(i=x-1,j=y+1;i>=0&&j<n;i--,j++)//右上
		if(a[i][j]==color)
			return 0;
	return 1;
}
void put(int x,int color)
{
	if(x==n&&color==2)
	{
		put(0,3);
	}
	else if(x==n&&color==3)
	{
		sum++;
	}
	else
	{
		for(int y=0;y<n;y++)
		{
			if(a[x][y]==1&&judge(x,y,color)==1)
			{
				a[x][y]=color;
				put(x+1,color);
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
	cout<<sum<<endl;
	return 0;
}
