#include <iostream>
using namespace std;

int n, num;
int s[10][10];
int bc[10], bl[20], br[20];
int wc[10], wl[20], wr[20];

void putWhite(int i) {
    if (i > n) {
        num++;
        return;
    }
    for (int j = 1; j <= n; j++) {
        if (s[i][j] != 1 || wc[j] || wl[i + j] || wr[i - j + n])
            continue;
        wc[j] = wl[i + j] = wr[i - j + n] = 1;
        putWhite(i + 1);
        wc[j] = wl[i + j] = wr[i - j + n] = 0;
    }
}

void putBlack(int i) {
    if (i > n) {
        putWhite(i);
        return;
    }
    for (int j = 1; j <= n; j++) {
        if (s[i][j] != 1 || bc[j] || bl[i + j] || br[i - j + n])
            continue;
        bc[j] = bl[i + j] = br[i - j + n] = 1;
        s[i][j] = 2;
        putBlack(i + 1);
        s[i][j] = 1;
        bc[j] = bl[i + j] = br[i - j + n] = 0;
    }
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            cin >> s[i][j];
        }
    }
    putBlack(1);
    cout << num << endl;
    return 0;
}
