#include <stdio.h>

int map[8][8];
int place[2][8];
int n, count = 0;

int judge(int kind, int line)
{
    int k;
    if (map[line][place[kind][line]] == 0)
        return 0;
    if (kind == 1 && place[0][line] == place[1][line])
        return 0;
    for (k = 0; k < line; k++) {
        if (place[kind][k] == place[kind][line])
            return 0;
        if (k + place[kind][k] == line + place[kind][line])
            return 0;
        if (k - place[kind][k] == line - place[kind][line])
            return 0;
    }
    return 1;
}

/* kind 0 is black, kind 1 is white */
void backtrack(int kind, int line)
{
    int i;
    for (i = 0; i < n; i++) {
        place[kind][line] = i;
        if (judge(kind, line)) {
            if (line < n - 1)
                backtrack(kind, line + 1);
            else if (kind == 0)
                backtrack(1, 0);
            else
                count++;
        }
    }
}

int main(void)
{
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &map[i][j]);
    backtrack(0, 0);
    printf("%d\n", count);
    return 0;
}
