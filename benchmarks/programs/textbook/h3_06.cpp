#include <iostream>
#include <cstring>
#define MAXN 10
using namespace std;

int chess[MAXN][MAXN];
int q[2 * MAXN];
int n;

int backtrack(int step)
{
    if (step == 2 * n) return 1;
    int row = step % n;
    int start = step - row;
    int ways = 0;
    for (int col = 0; col < n; col++) {
        if (chess[row][col] != 1) continue;
        if (step >= n && q[row] == col) continue;
        int k;
        for (k = start; k < step; k++) {
            int d = step - k;
            if (q[k] == col || q[k] == col - d || q[k] == col + d) break;
        }
        if (k == step) {
            q[step] = col;
            ways += backtrack(step + 1);
        }
    }
    return ways;
}

int main()
{
    while (cin >> n) {
        memset(q, -1, sizeof(q));
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                cin >> chess[r][c];
            }
        }
        cout << backtrack(0) << endl;
    }
    return 0;
}
