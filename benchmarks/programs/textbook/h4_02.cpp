#include <bits/stdc++.h>
using namespace std;
const int N = 20;
int g[N][N], n, res;
bool col[2][N], dg[2][N], udg[2][N];

void dfs(int u, int c) {
    if (u > n) {
        if (c == 0) dfs(1, 1);
        else res++;
        return;
    }
    for (int i = 1; i <= n; i++) {
        if (!g[u][i]) continue;
        if (col[c][i] || dg[c][u + i] || udg[c][n - u + i]) continue;
        col[c][i] = dg[c][u + i] = udg[c][n - u + i] = true;
        g[u][i] = 0;
        dfs(u + 1, c);
        g[u][i] = 1;
        col[c][i] = dg[c][u + i] = udg[c][n - u + i] = false;
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &g[i][j]);
        }
    }
    dfs(1, 0);
    printf("%d\n", res);
    return 0;
}
