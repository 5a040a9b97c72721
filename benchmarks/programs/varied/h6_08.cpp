#include<iostream>
#include<cstdlib>
using namespace std;
int a[10][10];
int b[10],w[10];
int n,sum=0;
void dfs(int step)
{
	if(step==n+1)
	{
		sum++;
		return;
	}
	for(int i=1;i<=n;i++)//black
	{
		if(a[step][i]==0) continue;
		int flag=1;
		for(int k=1;k<step;k++)
		{
			if(b[k]==i||abs(b[k]-i)==step-k) flag=0;
		}
		if(flag==0) continue;
		for(int j=1;j<=n;j++)//white
		{
			if(a[step][j]==0||j==i) continue;
			int flag2=1;
			for(int k=1;k<step;k++)
			{
				if(w[k]==j||abs(w[k]-j)==step-k) flag2=0;
			}
			if(flag2==1)
			{
				b[step]=i;
				w[step]=j;
				dfs(step+1);
			}
		}
	}
}
int main()
{
	cin>>n;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			cin>>a[i][j];
	dfs(1);
	cout<<sum<<endl;
	return 0;
}
