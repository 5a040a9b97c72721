#include <bits/stdc++.h>
using namespace std;

const int LIM = 20;
bool lineUsed[2][LIM], slashUsed[2][LIM], backUsed[2][LIM];
int answer, sz, field[LIM][LIM];

void go(int depth, int side);

int main()
{
	// read the board
	scanf("%d",&sz);
	for(int p=1;p<=sz;p++)
	{
		for(int q=1;q<=sz;q++)
		{
			scanf("%d",&field[p][q]);
		}
	}
	go(1,0);
	printf("%d\n",answer);
	return 0;
}

// recursive search
void go(int depth, int side)
{
	if(depth>sz)
	{
		if(side==0)
			go(1,1);
		else
			answer++;
		return;
	}
	for(int p=1;p<=sz;p++)
	{
		if(!field[depth][p])
			continue;
		if(lineUsed[side][p]||slashUsed[side][depth+p]||backUsed[side][sz-depth+p])
			continue;
		lineUsed[side][p]=slashUsed[side][depth+p]=backUsed[side][sz-depth+p]=true;
		field[depth][p]=0;
		go(depth+1,side);
		field[depth][p]=1; // undo
		lineUsed[side][p]=slashUsed[side][depth+p]=backUsed[side][sz-depth+p]=false;
	}
}
