#include <iostream>
#include <cmath>
using namespace std;

const int MAXN = 9;
int chess[MAXN][MAXN];
int q1[MAXN], q2[MAXN];
int n, ways;

bool legal(int q[], int k)
{
    for (int i = 1; i < k; i++)
    {
        if (q[i] == q[k] || abs(q[i] - q[k]) == k - i)
            return false;
    }
    return chess[k][q[k]] == 1;
}

void queen(int k)
{
    if (k == n)
    {
        ways++;
        return;
    }
    for (int x = 1; x <= n; x++)
    {
        q1[k] = x;
        if (!legal(q1, k))
            continue;
        for (int y = 1; y <= n; y++)
        {
            q2[k] = y;
            if (x != y && legal(q2, k))
                queen(k + 1);
        }
    }
}

int main()
{
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> chess[i][j];
    queen(1);
    cout << ways << endl;
    return 0;
}
