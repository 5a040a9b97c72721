#include <stdio.h>
int n, sum;
int e[9][9];
int safe(int x, int y, int v)
{
    int i, j;
    for (i = x - 1; i >= 0; i--)
        if (e[i][y] == v)
            return 0;
    for (i = x - 1, j = y - 1; i >= 0 && j > 0; i--, j--)
        if (e[i][j] == v)
            return 0;
    for (i = x - 1, j = y + 1; i >= 0 && j < n; i--, j++)
        if (e[i][j] == v)
            return 0;
    return 1;
}
void queen(int x, int v)
{
    int y;
    if (x == n) {
        if (v == 3)
            sum++;
        else
            queen(0, 3);
        return;
    }
    for (y = 0; y < n; y++) {
        if (e[x][y] == 1 && safe(x, y, v)) {
            e[x][y] = v;
            queen(x + 1, v);
            e[x][y] = 1;
        }
    }
}
int main()
{
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &e[i][j]);
    queen(0, 2);
    printf("%d\n", sum);
    return 0;
}
