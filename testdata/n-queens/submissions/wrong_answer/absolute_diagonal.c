/* Wrong: |row - column| gives two different diagonals one number. */
#include <stdio.h>
#include <stdlib.h>

int n, column[20], falling[20], rising[40];

int place(int row) {
    int ways = row == n;
    for (int c = 0; row < n && c < n; c++) {
        if (column[c] || falling[abs(row - c)] || rising[row + c]) continue;
        column[c] = falling[abs(row - c)] = rising[row + c] = 1;
        ways += place(row + 1);
        column[c] = falling[abs(row - c)] = rising[row + c] = 0;
    }
    return ways;
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    printf("%d\n", place(0));
    return 0;
}
