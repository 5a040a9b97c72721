#include <bits/stdc++.h>
using namespace std;
int n, s, g[8][8], q[2][8];
void f(int k, int r) {
  if (r == n) return k ? void(++s) : f(1, 0);
  for (int c = 0, j; c < n; ++c) {
    if (!g[r][c] || (k && q[0][r] == c)) continue;
    for (j = 0; j < r && q[k][j] != c && abs(q[k][j] - c) != r - j;) ++j;
    if (j == r) q[k][r] = c, f(k, r + 1);
  }
}
int main() {
  cin >> n;
  for (int i = 0; i < n * n; ++i) cin >> g[i / n][i % n];
  f(0, 0);
  cout << s;
}
