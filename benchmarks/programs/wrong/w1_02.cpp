#include <bits/stdc++.h>
using namespace std;
int n, cnt;
int mp[10][10], b[10], w[10];
void white(int r) {
    if (r > n) {
        cnt++;
        return;
    }
    for (int c = 1; c <= n; c++) {
        bool ok = mp[r][c] && b[r] != c;
        for (int k = 1; k < r; k++) {
            if (w[k] == c || abs(b[k] - c) == r - k)
                ok = false;
        }
        if (ok) {
            w[r] = c;
            white(r + 1);
        }
    }
}
void black(int r) {
    if (r > n) {
        white(1);
        return;
    }
    for (int c = 1; c <= n; c++) {
        bool ok = mp[r][c];
        for (int k = 1; k < r; k++) {
            if (b[k] == c || abs(b[k] - c) == r - k)
                ok = false;
        }
        if (ok) {
            b[r] = c;
            black(r + 1);
        }
    }
}
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            cin >> mp[i][j];
    black(1);
    cout << cnt;
    return 0;
}
