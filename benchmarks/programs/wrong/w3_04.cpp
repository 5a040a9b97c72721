#include <cstdio>
#include <cstdlib>
const int N = 12;
int n, res;
int grid[N][N];
int pos[2][N];

bool conflict(int who, int row, int col) {
    for (int i = 1; i < row; i++) {
        if (pos[who][i] == col) return true;
        if (abs(pos[who][i] - col) == row - i) return true;
    }
    return false;
}

void dfs(int who, int row) {
    if (row == n) {
        if (who == 1) res++;
        else dfs(1, 1);
        return;
    }
    for (int col = 1; col <= n; col++) {
        if (!grid[row][col]) continue;
        if (who == 1 && pos[0][row] == col) continue;
        if (conflict(who, row, col)) continue;
        pos[who][row] = col;
        dfs(who, row + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%d", &grid[i][j]);
    dfs(0, 1);
    printf("%d\n", res);
    return 0;
}
