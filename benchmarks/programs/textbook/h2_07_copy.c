#include<stdio.h>
int width,res=0;
int where[2][10];
int floorPlan[10][10];
int legal(int side,int level);
void attempt(int side,int level);

int main(void)
{
	int u,v;
	scanf("%d",&width);
	// read the data
	for(u=0;u<width;++u)
	{
		for(v=0;v<width;++v)
		{
			scanf("%d",&floorPlan[u][v]);
		}
	}
	attempt(0,0);
	printf("%d\n",res);
	return 0;
}

// try all positions
void attempt(int side,int level)
{
	int u;
	for(u=0;u<width;++u)
	{
		where[side][level]=u;
		if(legal(side,level))
		{
			if(level<width-1) attempt(side,level+1);
			else if(side==0) attempt(1,0);
			else res++;
		}
	}
}

int legal(int side,int level)
{
	int t;
	if(floorPlan[level][where[side][level]]==0) return 0;
	if(side==1&&where[0][level]==where[1][level]) return 0;
	t=0;
	while(t<level)
	{
		if(where[side][t]==where[side][level]) return 0;
		if(t+where[side][t]==level+where[side][level]) return 0;
		if(t-where[side][t]==level-where[side][level]) return 0;
		t++;
	}
	return 1;
}
