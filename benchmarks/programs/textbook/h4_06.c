#include <stdio.h>
#include <stdlib.h>

int n, count = 0;
int map[9][9];
int x[9], y[9];

int place1(int k)
{
    int j;
    for (j = 1; j < k; j++)
        if (abs(k - j) == abs(x[j] - x[k]) || x[j] == x[k])
            return 0;
    return map[k][x[k]];
}

int place2(int k)
{
    int j;
    if (x[k] == y[k])
        return 0;
    for (j = 1; j < k; j++)
        if (abs(k - j) == abs(y[j] - y[k]) || y[j] == y[k])
            return 0;
    return map[k][y[k]];
}

void backtrack2(int t)
{
    int i;
    if (t > n)
        count++;
    else
        for (i = 1; i <= n; i++) {
            y[t] = i;
            if (place2(t))
                backtrack2(t + 1);
        }
}

void backtrack1(int t)
{
    int i;
    if (t > n)
        backtrack2(1);
    else
        for (i = 1; i <= n; i++) {
            x[t] = i;
            if (place1(t))
                backtrack1(t + 1);
        }
}

int main(void)
{
    int i, j;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &map[i][j]);
    backtrack1(1);
    printf("%d\n", count);
    return 0;
}
