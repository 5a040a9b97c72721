/* Tries each column of each row against the queens above. */
#include <stdio.h>

static int n, queen[20];

static long long place(int row) {
    if (row == n) return 1;
    long long ways = 0;
    for (int column = 0; column < n; column++) {
        int above = 0;
        while (above < row && queen[above] != column && queen[above] - above != column - row
               && queen[above] + above != column + row) above++;
        queen[row] = column;
        if (above == row) ways += place(row + 1);
    }
    return ways;
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    printf("%lld\n", place(0));
    return 0;
}
