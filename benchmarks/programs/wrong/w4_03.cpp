#include <bits/stdc++.h>
using namespace std;

int n, ans;
int mp[12][12];

bool check(int x, int y, int v)
{
    for (int i = 1; i < x; i++)
        if (mp[i][y] == v)
            return false;
    for (int i = x - 1, j = y - 1; i >= 1 && j >= 1; i--, j--)
        if (mp[i][j] == v)
            return false;
    for (int i = x - 1, j = y + 1; i >= 1 && j < n; i--, j++)
        if (mp[i][j] == v)
            return false;
    return true;
}

void dfs(int x, int v)
{
    if (x == n + 1)
    {
        if (v == 2)
            dfs(1, 3);
        else
            ans++;
        return;
    }
    for (int y = 1; y <= n; y++)
    {
        if (mp[x][y] == 1 && check(x, y, v))
        {
            mp[x][y] = v;
            dfs(x + 1, v);
            mp[x][y] = 1;
        }
    }
}

int main()
{
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> mp[i][j];
    dfs(1, 2);
    cout << ans;
    return 0;
}
