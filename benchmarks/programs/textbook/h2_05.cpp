#include <cstdio>
#include <cstdlib>

int n;
int isFree[10][10];
int black[10], white[10];

bool attacked(int queens[], int row) {
    int before = row - 1;
    while (before >= 1) {
        int distance = abs(queens[before] - queens[row]);
        if (distance == 0 || distance == row - before)
            return true;
        before--;
    }
    return false;
}

// put one black and one white queen in every row
int countWays(int row) {
    if (row == n + 1)
        return 1;
    int sum = 0;
    for (int b = 1; b <= n; b++) {
        black[row] = b;
        if (!isFree[row][b] || attacked(black, row))
            continue;
        for (int w = 1; w <= n; w++) {
            white[row] = w;
            if (w == b || !isFree[row][w] || attacked(white, row))
                continue;
            sum += countWays(row + 1);
        }
    }
    return sum;
}

int main() {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            scanf("%d", &isFree[r][c]);
    printf("%d\n", countWays(1));
    return 0;
}
