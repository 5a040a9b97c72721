#include <cstdio>
#include <cstdlib>
using namespace std;

#define N 12
int n, cnt;
int mp[N][N];
int posB[N], posW[N];

bool okB(int r, int c) {
    for (int i = 0; i < r; i++) {
        if (posB[i] == c) return false;
        if (abs(r - i) == abs(c - posB[i])) return false;
    }
    return true;
}

bool okW(int r, int c) {
    if (posB[r] == c) return false; // black one is here
    for (int i = 0; i < r; i++) {
        if (posW[i] == c) return false;
        if (abs(r - i) == abs(c - posW[i])) return false;
    }
    return true;
}

void solveW(int r) {
    for (int c = 0; c < n; c++) {
        if (!mp[r][c] || !okW(r, c)) continue;
        posW[r] = c;
        if (r == n - 1) cnt++;
        else solveW(r + 1);
    }
}

void solveB(int r) {
    for (int c = 0; c < n; c++) {
        if (!mp[r][c] || !okB(r, c)) continue;
        posB[r] = c;
        if (r == n - 1) solveW(0);
        else solveB(r + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &mp[i][j]);
    solveB(0);
    printf("%d\n", cnt);
    return 0;
}
