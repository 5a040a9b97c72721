#include <stdio.h>

int n;
int map[10][10];
int count = 0;

int check(int x, int y, int queen) {
    int i, j;
    for (i = x - 1; i >= 0; i--) {
        if (map[i][y] == queen)
            return 0;
    }
    for (i = x - 1, j = y - 1; i >= 0 && j > 0; i--, j--) {
        if (map[i][j] == queen)
            return 0;
    }
    for (i = x - 1, j = y + 1; i >= 0 && j < n; i--, j++) {
        if (map[i][j] == queen)
            return 0;
    }
    return 1;
}

void put(int x, int queen) {
    int y;
    if (x == n) {
        if (queen == 2)
            put(0, 3);
        if (queen == 3)
            count++;
        return;
    }
    for (y = 0; y < n; y++) {
        if (map[x][y] == 1 && check(x, y, queen)) {
            map[x][y] = queen;
            put(x + 1, queen);
            map[x][y] = 1;
        }
    }
}

int main() {
    int x, y;
    scanf("%d", &n);
    for (x = 0; x < n; x++) {
        for (y = 0; y < n; y++) {
            scanf("%d", &map[x][y]);
        }
    }
    put(0, 2);
    printf("%d", count);
    return 0;
}
