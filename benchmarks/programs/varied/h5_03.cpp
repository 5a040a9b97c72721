#include<iostream>
#include<cmath>
#include<cstdlib>
using namespace std;
int n;
int qipan[15][15];
int weizhi[15];
int fangan[200][15];
int num=0;
int sum=0;
void fang(int hang)
{
	if(hang==n+1)
	{
		//找到一种就存起来
		num=num+1;
		for(int i=1;i<=n;i++)
		{
			fangan[num][i]=weizhi[i];
		}
	}
	else
	{
		for(int i=1;i<=n;i++)
		{
			int flag=1;
			if(qipan[hang][i]==0)
			{
				flag=0;
			}
			for(int j=1;j<=hang-1;j++)
			{
				if(weizhi[j]==i)
				{
					flag=0;
				}
			}
			for(int j=1;j<=hang-1;j++)
			{
				if(abs(weizhi[j]-i)==abs(j-hang))
				{
					flag=0;
				}
			}
			if(flag==1)
			{
				weizhi[hang]=i;
				fang(hang+1);
			}
		}
	}
}
int main()
{
	cin>>n;
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			cin>>qipan[i][j];
		}
	}
	fang(1);
	for(int i=1;i<=num;i++)
	{
		for(int j=1;j<=num;j++)
		{
			int t=0;//重合的个数
			for(int k=1;k<=n;k++)
			{
				if(fangan[i][k]==fangan[j][k])
				{
					t=t+1;
				}
			}
			if(t==0)
			{
				sum=sum+1;
			}
		}
	}
	cout<<sum<<endl;
	return 0;
}
