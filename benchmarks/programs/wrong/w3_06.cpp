#include <bits/stdc++.h>
using namespace std;
int n, k;
int mp[10][10], x[10], sol[100][10];
void dfs(int r)
{
    if (r == n)
    {
        for (int i = 0; i < n; i++)
            sol[k][i] = x[i];
        k++;
        return;
    }
    for (int c = 0; c < n; c++)
    {
        int flag = mp[r][c];
        for (int i = 0; i < r; i++)
            if (x[i] == c || abs(x[i] - c) == abs(i - r))
                flag = 0;
        if (flag)
        {
            x[r] = c;
            dfs(r + 1);
        }
    }
}
int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> mp[i][j];
    dfs(0);
    int ans = 0;
    for (int i = 0; i < k; i++)
    {
        for (int j = i + 1; j < k; j++)
        {
            bool same = false;
            for (int t = 0; t < n; t++)
                if (sol[i][t] == sol[j][t])
                    same = true;
            if (!same)
                ans++;
        }
    }
    cout << ans << endl;
    return 0;
}
