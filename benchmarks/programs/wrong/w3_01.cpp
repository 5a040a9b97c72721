#include <iostream>
using namespace std;
int n, ans;
int a[10][10];
int c[2][10], d1[2][20], d2[2][20];
void dfs(int x, int t)
{
    if (x == n)
    {
        if (t == 0)
            dfs(0, 1);
        else
            ans++;
        return;
    }
    for (int y = 0; y < n; y++)
    {
        if (a[x][y] == 0 || c[t][y] || d1[t][x + y] || d2[t][x - y + n])
            continue;
        a[x][y] = 0;
        c[t][y] = d1[t][x + y] = d2[t][x - y + n] = 1;
        dfs(x + 1, t);
        c[t][y] = d1[t][x + y] = d2[t][x - y + n] = 0;
    }
}
int main()
{
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> a[i][j];
    dfs(0, 0);
    cout << ans << endl;
    return 0;
}
