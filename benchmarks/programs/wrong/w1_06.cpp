#include <iostream>
#include <cmath>
using namespace std;

int n, sum = 0;
int maze[11][11];
int pos[3][11];

bool place(int t, int who)
{
	for (int i = 1; i < t; i++)
	{
		int d = abs(pos[who][i] - pos[who][t]);
		if (d == 0 || d == t - i)
			return false;
	}
	return true;
}

void backtrack(int t, int who)
{
	if (t > n)
	{
		if (who == 1)
			backtrack(t, 2);
		else
			sum++;
		return;
	}
	for (int i = 1; i <= n; i++)
	{
		if (maze[t][i] == 0)
			continue;
		if (who == 2 && pos[1][t] == i)
			continue;
		pos[who][t] = i;
		if (place(t, who))
			backtrack(t + 1, who);
	}
}

int main()
{
	cin >> n;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			cin >> maze[i][j];
	backtrack(1, 1);
	cout << sum << endl;
	return 0;
}
