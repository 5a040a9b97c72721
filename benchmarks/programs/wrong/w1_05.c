#include <stdio.h>
#include <stdlib.h>

int board[10][10];
int hei[10], bai[10];
int n, total;

int can(int q[], int row, int col)
{
    int i;
    if (board[row][col] == 0)
        return 0;
    for (i = 0; i < row; i++) {
        if (q[i] == col)
            return 0;
        if (abs(q[i] - col) == abs(i - row))
            return 0;
    }
    return 1;
}

void queen(int row)
{
    int i, j;
    if (row == n) {
        total++;
        return;
    }
    for (i = 0; i < n; i++) {
        if (!can(hei, row, i))
            continue;
        hei[row] = i;
        for (j = 0; j < n; j++) {
            if (can(bai, row, j)) {
                bai[row] = j;
                queen(row + 1);
            }
        }
    }
}

int main()
{
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            scanf("%d", &board[i][j]);
        }
    }
    queen(0);
    printf("%d", total);
    return 0;
}
