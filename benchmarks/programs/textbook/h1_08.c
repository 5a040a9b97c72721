#include <stdio.h>
#define MAX 8

int chess[MAX][MAX];
int attack[2][MAX][MAX]; //每个格子被几个皇后攻击
int count;

void mark(int n, int who, int r, int c, int v)
{
    int d;
    for (d = 1; r + d < n; d++) {
        attack[who][r + d][c] += v;
        if (c - d >= 0) {
            attack[who][r + d][c - d] += v;
        }
        if (c + d < n) {
            attack[who][r + d][c + d] += v;
        }
    }
}

void put(int n, int who, int r)
{
    int c;
    if (who == 2) {
        count = count + 1;
        return;
    }
    for (c = 0; c < n; c++) {
        if (chess[r][c] == 1 && attack[who][r][c] == 0) {
            chess[r][c] = -1;
            mark(n, who, r, c, 1);
            if (r == n - 1) {
                put(n, who + 1, 0);
            } else {
                put(n, who, r + 1);
            }
            mark(n, who, r, c, -1);
            chess[r][c] = 1;
        }
    }
}

int main(void)
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            scanf("%d", &chess[i][j]);
        }
    }
    put(n, 0, 0);
    printf("%d", count);
    return 0;
}
