/* Places the black queens row by row, and for each full placement the white ones. */
#include <stdio.h>

static int n, allowed[16][16], queen[2][16];

static int is_safe(int colour, int row, int column) {
    for (int above = 0; above < row; above++) {
        int shift = queen[colour][above] - column;
        if (shift == 0 || shift == row - above || shift == above - row) return 0;
    }
    return 1;
}

static long long place(int colour, int row) {
    if (row == n) return colour == 1 ? 1 : place(1, 0);
    long long ways = 0;
    for (int column = 0; column < n; column++) {
        if (!allowed[row][column] || !is_safe(colour, row, column)) continue;
        if (colour == 1 && queen[0][row] == column) continue;
        queen[colour][row] = column;
        ways += place(colour, row + 1);
    }
    return ways;
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (scanf("%d", &allowed[row][column]) != 1) return 1;
    printf("%lld\n", place(0, 0));
    return 0;
}
