#include <stdio.h>
#include <stdlib.h>

int n, total;
int m[10][10], b[10], w[10];

int ok(int *p, int r, int c)
{
    int i;
    for (i = 0; i < r; i++)
        if (p[i] == c || abs(p[i] - c) == r - i)
            return 0;
    return 1;
}

void white(int r)
{
    int c;
    if (r == n) {
        total++;
        return;
    }
    for (c = 0; c < n; c++) {
        if (m[r][c] == 0)
            continue;
        if (ok(w, r, c)) {
            w[r] = c;
            white(r + 1);
        }
    }
}

void black(int r)
{
    int c;
    if (r == n) {
        white(0);
        return;
    }
    for (c = 0; c < n; c++) {
        if (m[r][c] && ok(b, r, c)) {
            b[r] = c;
            black(r + 1);
        }
    }
}

int main()
{
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &m[i][j]);
    black(0);
    printf("%d\n", total);
    return 0;
}
