#include <cstdio>
#include <vector>
using namespace std;

int n;
int board[9][9];
vector<int> cur;
vector<vector<int> > all;

// find every way to place one colour
void search(int r) {
    if (r == n) {
        all.push_back(cur);
        return;
    }
    for (int c = 0; c < n; c++) {
        bool ok = board[r][c] == 1;
        for (int k = 0; k < r && ok; k++) {
            if (cur[k] == c || k + cur[k] == r + c || k - cur[k] == r - c) {
                ok = false;
            }
        }
        if (ok) {
            cur.push_back(c);
            search(r + 1);
            cur.pop_back();
        }
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &board[i][j]);
        }
    }
    search(0);
    int total = 0;
    int m = all.size();
    for (int a = 0; a < m; a++) {
        for (int b = a + 1; b < m; b++) {
            int k = 0;
            while (k < n && all[a][k] != all[b][k]) k++;
            if (k == n) total += 2;
        }
    }
    printf("%d\n", total);
    return 0;
}
