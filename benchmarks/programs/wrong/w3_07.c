#include<stdio.h>
#include<stdlib.h>
int map[8][8],p[8],q[8];
int n,num=0;
int check(int *s,int k)
{
	int i;
	for(i=0;i<k;i++)
		if(s[i]==s[k]||abs(s[i]-s[k])==k-i)
			return 0;
	return 1;
}
void dfs2(int k)
{
	int i;
	if(k==n)
	{
		num++;
		return;
	}
	for(i=0;i<n;i++)
	{
		q[k]=i;
		if(p[k]!=i&&check(q,k))
			dfs2(k+1);
	}
}
void dfs1(int k)
{
	int i;
	if(k==n)
	{
		dfs2(0);
		return;
	}
	for(i=0;i<n;i++)
	{
		p[k]=i;
		if(map[k][i]==1&&check(p,k))
			dfs1(k+1);
	}
}
int main()
{
	int i,j;
	scanf("%d",&n);
	for(i=0;i<n;i++)
		for(j=0;j<n;j++)
			scanf("%d",&map[i][j]);
	dfs1(0);
	printf("%d",num);
	return 0;
}
