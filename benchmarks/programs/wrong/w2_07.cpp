#include <cstdio>
#include <cstdlib>

int n;
int solutions;
int table[12][12];
int columnOf[24];

// queens 0..n-1 are black and queens n..2n-1 are white
bool isGood(int number) {
    int start = number / n * n;
    for (int other = start; other < number; other++) {
        int gap = abs(columnOf[other] - columnOf[number]);
        if (gap == 0 || gap == number - other) {
            return false;
        }
    }
    return true;
}

void tryQueen(int number) {
    if (number == 2 * n) {
        solutions++;
        return;
    }
    int row = number % n;
    for (int col = 0; col < n; col++) {
        columnOf[number] = col;
        if (table[row][col] == 1 && isGood(number)) {
            table[row][col] = 0;
            tryQueen(number + 1);
        }
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &table[i][j]);
        }
    }
    tryQueen(0);
    printf("%d\n", solutions);
    return 0;
}
