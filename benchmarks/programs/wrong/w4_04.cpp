#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int n;
int grid[8][8];
vector<vector<int> > all;

void gen(vector<int> &p, int row) {
    if (row == n) {
        all.push_back(p);
        return;
    }
    for (p[row] = 0; p[row] < n; p[row]++) {
        bool good = grid[row][p[row]] == 1;
        for (int k = 0; k < row; k++) {
            if (p[k] == p[row] || abs(p[k] - p[row]) == row - k)
                good = false;
        }
        if (good)
            gen(p, row + 1);
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &grid[i][j]);
    vector<int> p(n);
    gen(p, 0);
    int m = all.size();
    int result = 0;
    for (int i = 0; i < m; i++) {
        for (int j = i + 1; j < m; j++) {
            int same = 0;
            for (int k = 0; k < n; k++)
                if (all[i][k] == all[j][k])
                    same++;
            if (same == 0)
                result++;
        }
    }
    printf("%d\n", result);
    return 0;
}
