#include <iostream>
using namespace std;

int qipan[12][12];
int n;
int cnt = 0;

// 2表示黑皇后 3表示白皇后
bool panduan(int x, int y, int s)
{
	int i, j;
	for (i = x - 1; i >= 0; i--)
	{
		if (qipan[i][y] == s)
			return false;
	}
	for (i = x - 1, j = y - 1; i >= 0 && j >= 0; i--, j--)
	{
		if (qipan[i][j] == s)
			return false;
	}
	for (i = x - 1, j = y + 1; i >= 0 && j < n; i--, j++)
	{
		if (qipan[i][j] == s)
			return false;
	}
	return true;
}

void fang(int x, int s)
{
	if (x == n && s == 3)
	{
		cnt++;
	}
	else if (x == n)
	{
		fang(0, 3);
	}
	else
	{
		for (int y = 0; y < n; y++)
		{
			if (qipan[x][y] == 1 && panduan(x, y, s))
			{
				qipan[x][y] = s;
				fang(x + 1, s);
				qipan[x][y] = 1;
			}
		}
	}
}

int main()
{
	cin >> n;
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < n; j++)
		{
			cin >> qipan[i][j];
		}
	}
	fang(0, 2);
	cout << cnt << endl;
	return 0;
}
