#include <stdio.h>
#include <stdlib.h>

int grid[8][8];

int safe(int pos[], int r, int c)
{
    int i = r - 1;
    if (!grid[r][c])
        return 0;
    while (i >= 0 && pos[i] != c && abs(pos[i] - c) != r - i)
        i--;
    return i < 0;
}

/* number of ways to finish from row r */
int ways(int n, int r, int black[], int white[])
{
    int p, q, res = 0;
    if (r == n)
        return 1;
    for (p = 0; p < n; p++) {
        if (safe(black, r, p)) {
            black[r] = p;
            for (q = 0; q < n; q++) {
                if (q != p && safe(white, r, q)) {
                    white[r] = q;
                    res = res + ways(n, r + 1, black, white);
                }
            }
        }
    }
    return res;
}

int main(void)
{
    int n, i, j;
    int black[8] = {0}, white[8] = {0};
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            scanf("%d", &grid[i][j]);
        }
    }
    printf("%d\n", ways(n, 0, black, white));
    return 0;
}
