#include <stdio.h>
#define MAX 8

int cell[MAX][MAX];
int q[2 * MAX]; /* first n are black, last n are white */

int tryQueen(int k, int n);

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &cell[i / n][i % n]);
    }
    int result = tryQueen(0, n);
    printf("%d", result);
    return 0;
}

int tryQueen(int k, int n) {
    if (k == 2 * n) {
        return 1;
    }
    int row = k % n;
    int start = k - row;
    int total = 0;
    for (int c = 0; c < n; c++) {
        int flag = cell[row][c];
        if (k >= n && q[row] == c) {
            flag = 0;
        }
        for (int p = start; p < k && flag; p++) {
            int d = q[p] - c;
            if (d == 0 || d == k - p || d == p - k) {
                flag = 0;
            }
        }
        if (flag) {
            q[k] = c;
            total += tryQueen(k + 1, n);
        }
    }
    return total;
}
