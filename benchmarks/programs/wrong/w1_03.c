#include<stdio.h>
int s[10][10];
int n,num=0;
int judge(int h,int l,int q)
{
	int i,j;
	for(i=0;i<h;i++)
		if(s[i][l]==q)
			return 0;
	for(i=h-1,j=l-1;i>=0&&j>0;i--,j--)
		if(s[i][j]==q)
			return 0;
	for(i=h-1,j=l+1;i>=0&&j<n;i--,j++)
		if(s[i][j]==q)
			return 0;
	return 1;
}
void f(int h,int q)
{
	int l;
	if(h==n)
	{
		if(q==2)
			f(0,3);
		else
			num++;
		return;
	}
	for(l=0;l<n;l++)
	{
		if(s[h][l]==1&&judge(h,l,q))
		{
			s[h][l]=q;
			f(h+1,q);
			s[h][l]=1;
		}
	}
}
int main()
{
	int i,j;
	scanf("%d",&n);
	for(i=0;i<n;i++)
		for(j=0;j<n;j++)
			scanf("%d",&s[i][j]);
	f(0,2);
	printf("%d\n",num);
	return 0;
}
