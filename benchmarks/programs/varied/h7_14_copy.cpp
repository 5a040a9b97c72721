#include <cstdio>

int taken[20];
int everything, width;

int walk(int level, int down, int left, int right, int player);
int lastOne(int v);

int main()
{
	scanf("%d", &width);
	everything = (1 << width) - 1;
	// turn the input into bits
	for (int a = 1; a <= width; ++a)
	{
		for (int b = 1; b <= width; ++b)
		{
			int cell;
			scanf("%d", &cell);
			if (cell == 0)
			{
				taken[a] |= 1 << (b - 1);
			}
		}
	}
	printf("%d\n", walk(1, 0, 0, 0, 1));
	return 0;
}

// number of solutions from this level on
int walk(int level, int down, int left, int right, int player)
{
	if (level == width + 1)
	{
		if (player == 2)
		{
			return 1;
		}
		return walk(1, 0, 0, 0, 2);
	}
	int acc = 0;
	int choices = everything & ~(down | left | right | taken[level]);
	while (choices)
	{
		int pick = lastOne(choices);
		choices -= pick;
		taken[level] += pick;
		acc += walk(level + 1, down | pick, (left | pick) << 1, (right | pick) >> 1, player);
		taken[level] -= pick;
	}
	return acc;
}

int lastOne(int v)
{
	return v & -v;
}
