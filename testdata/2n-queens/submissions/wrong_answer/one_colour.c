/* Wrong: solves the warm-up, and so counts one colour only. It passes the first sample. */
#include <stdio.h>

int n, board[16][16], in_column[16], in_falling[32], in_rising[32], ways;

void place(int row) {
    if (row == n) {
        ways++;
        return;
    }
    for (int c = 0; c < n; c++) {
        if (!board[row][c] || in_column[c] || in_falling[row - c + n] || in_rising[row + c]) continue;
        in_column[c] = in_falling[row - c + n] = in_rising[row + c] = 1;
        place(row + 1);
        in_column[c] = in_falling[row - c + n] = in_rising[row + c] = 0;
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &board[i / n][i % n]) != 1) return 1;
    place(0);
    printf("%d\n", ways);
    return 0;
}
