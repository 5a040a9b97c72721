#include<stdio.h>
#include<stdlib.h>
int size;
int square[10][10];
int first[10],second[10];
int number;
void second_queen(int now)
{
	int i,j,flag;
	if(now>size)
	{
		number=number+1;
		return;
	}
	for(i=1;i<=size;i++)
	{
		if(square[now][i]!=1)
			continue;
		flag=1;
		for(j=1;j<now;j++)
		{
			if(second[j]==i||abs(second[j]-i)==abs(now-j))
			{
				flag=0;
				break;
			}
		}
		if(flag==1)
		{
			second[now]=i;
			second_queen(now+1);
		}
	}
}
void first_queen(int now)
{
	int i,j;
	if(now>size)
	{
		for(i=1;i<=size;i++)
			square[i][first[i]]=2;
		second_queen(1);
		for(i=1;i<=size;i++)
			square[i][first[i]]=1;
		return;
	}
	for(i=1;i<=size;i++)
	{
		for(j=1;j<now;j++)
		{
			if(first[j]==i||abs(first[j]-i)==abs(now-j))
				break;
		}
		if(j==now&&square[now][i]==1)
		{
			first[now]=i;
			first_queen(now+1);
		}
	}
}
int main()
{
	int x,y;
	scanf("%d",&size);
	for(x=1;x<=size;x++)
	{
		for(y=1;y<=size;y++)
		{
			scanf("%d",&square[x][y]);
		}
	}
	first_queen(1);
	printf("%d",number);
	return 0;
}
