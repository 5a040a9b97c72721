#include<stdio.h>
#include<stdlib.h>
int a[9][9],x[9],y[9];
int n,sum=0;
int place1(int k)
{
	int j;
	if(a[k][x[k]]==0) return 0;
	for(j=1;j<k;j++)
		if((abs(k-j)==abs(x[j]-x[k]))||(x[j]==x[k])) return 0;
	return 1;
}
int place2(int k)
{
	int j;
	if(a[k][y[k]]==0) return 0;
	if(x[k]==y[k]) return 0;  /*已经有黑皇后*/
	for(j=1;j<k;j++)
		if((abs(k-j)==abs(y[j]-y[k]))||(y[j]==y[k])) return 0;
	return 1;
}
void backtrack2(int t)
{
	int i;
	if(t>n) sum++;
	else
		for(i=1;i<=n;i++)
		{
			y[t]=i;
			if(place2(t)) backtrack2(t+1);
		}
}
void backtrack1(int t)
{
	int i;
	if(t>n) backtrack2(1);
	else
		for(i=1;i<=n;i++)
		{
			x[t]=i;
			if(place1(t)) backtrack1(t+1);
		}
}
int main()
{
	int i,j;
	scanf("%d",&n);
	for(i=1;i<=n;i++)
		for(j=1;j<=n;j++)
			scanf("%d",&a[i][j]);
	backtrack1(1);
	printf("%d\n",sum);
	return 0;
}
