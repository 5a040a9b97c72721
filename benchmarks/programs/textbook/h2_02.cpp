#include <bits/stdc++.h>
using namespace std;
int n, total;
int grid[12][12];
bool column[2][12], leftDiag[2][24], rightDiag[2][24];

void dfs(int x, int color) {
    if (x > n) {
        if (color == 0) dfs(1, 1);
        else total++;
        return;
    }
    for (int y = 1; y <= n; y++) {
        if (grid[x][y] == 0) continue;
        if (column[color][y] || leftDiag[color][x + y] || rightDiag[color][x - y + n]) continue;
        column[color][y] = leftDiag[color][x + y] = rightDiag[color][x - y + n] = true;
        grid[x][y] = 0;
        dfs(x + 1, color);
        grid[x][y] = 1;
        column[color][y] = leftDiag[color][x + y] = rightDiag[color][x - y + n] = false;
    }
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cin >> grid[i][j];
        }
    }
    dfs(1, 0);
    cout << total;
    return 0;
}
