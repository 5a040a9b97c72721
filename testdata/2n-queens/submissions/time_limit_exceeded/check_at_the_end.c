/* Too slow at n = 8: tries every pair of permutations, and looks at the diagonals only when both are complete. */
#include <stdio.h>
#include <stdlib.h>

int n, board[16][16], queen[2][16], used[2][16];
long long ways;

int is_valid(int colour) {
    for (int a = 0; a < n; a++)
        for (int b = 0; b < a; b++)
            if (abs(queen[colour][a] - queen[colour][b]) == a - b) return 0;
    return 1;
}

void place(int colour, int row) {
    if (row == n) {
        if (colour == 0) place(1, 0);
        else ways += is_valid(0) && is_valid(1);
        return;
    }
    for (int c = 0; c < n; c++) {
        if (!board[row][c] || used[colour][c] || (colour == 1 && queen[0][row] == c)) continue;
        queen[colour][row] = c;
        used[colour][c] = 1;
        place(colour, row + 1);
        used[colour][c] = 0;
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &board[i / n][i % n]) != 1) return 1;
    place(0, 0);
    printf("%lld\n", ways);
    return 0;
}
