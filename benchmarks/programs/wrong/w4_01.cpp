#include <iostream>
using namespace std;
int n, cnt;
int a[10][10];
bool c[2][10], d1[2][20], d2[2][20];

void dfs(int r, int t) {
    if (r == n) {
        if (t == 0)
            dfs(0, 1);
        else
            cnt++;
        return;
    }
    for (int j = 0; j < n; j++) {
        if (a[r][j] && !c[t][j] && !d1[t][r + j] && !d2[t][r - j + n]) {
            a[r][j] = 0;
            c[t][j] = true;
            d1[t][r + j] = true;
            d2[t][r - j + n] = true;
            dfs(r + 1, t);
            c[t][j] = false;
            d1[t][r + j] = false;
            d2[t][r - j + n] = false;
        }
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> a[i][j];
    dfs(0, 0);
    cout << cnt << endl;
    return 0;
}
