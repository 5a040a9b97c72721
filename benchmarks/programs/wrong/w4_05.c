#include <stdio.h>
#include <stdlib.h>

int board[8][8];
int pos[2][8];
int n;

int safe(int who, int row, int col) {
    if (board[row][col] == 0)
        return 0;
    if (who == 1 && pos[0][row] == col)
        return 0;
    for (int i = 0; i < row; i++) {
        if (pos[who][i] == col)
            return 0;
        if (row - i == col - pos[who][i])
            return 0;
    }
    return 1;
}

int solve(int who, int row) {
    int sum = 0;
    if (row == n)
        return who == 1 ? 1 : solve(1, 0);
    for (int col = 0; col < n; col++) {
        if (safe(who, row, col)) {
            pos[who][row] = col;
            sum += solve(who, row + 1);
        }
    }
    return sum;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &board[i][j]);
        }
    }
    printf("%d\n", solve(0, 0));
    return 0;
}
