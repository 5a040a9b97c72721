#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> solutions;
vector<int> cur;

// find every normal n-queens solution
void solve(const vector<vector<int>>& grid, int n) {
    int r = cur.size();
    if (r == n) {
        solutions.push_back(cur);
        return;
    }
    for (int c = 0; c < n; ++c) {
        if (grid[r][c] == 0) continue;
        bool safe = true;
        for (int k = 0; k < r; ++k) {
            if (cur[k] == c || cur[k] + k == r + c || cur[k] - k == c - r) {
                safe = false;
                break;
            }
        }
        if (safe) {
            cur.push_back(c);
            solve(grid, n);
            cur.pop_back();
        }
    }
}

bool overlap(const vector<int>& a, const vector<int>& b) {
    for (size_t i = 0; i < a.size(); ++i)
        if (a[i] == b[i]) return true;
    return false;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> grid(n, vector<int>(n));
    for (auto& row : grid)
        for (auto& x : row) cin >> x;
    solve(grid, n);
    int total = 0;
    for (auto& a : solutions)
        for (auto& b : solutions)
            if (!overlap(a, b)) total++;
    cout << total << "\n";
}
