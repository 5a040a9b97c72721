#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int n;
int s[12][12];
int b1[12], b2[25], b3[25];
int w1[12], w2[25], w3[25];
ll cnt;

void solve(int x) {
	if (x == n + 1) {
		cnt++;
		return;
	}
	// 每一行同时放一黑一白
	for (int i = 1; i <= n; ++i) {
		if (!s[x][i] || b1[i] || b2[x + i] || b3[x - i + 10]) continue;
		b1[i] = 1;
		b2[x + i] = 1;
		b3[x - i + 10] = 1;
		for (int j = 1; j <= n; ++j) {
			if (j == i) continue;
			if (!s[x][j] || w1[j] || w2[x + j] || w3[x - j + 10]) continue;
			w1[j] = 1;
			w2[x + j] = 1;
			w3[x - j + 10] = 1;
			solve(x + 1);
			w1[j] = 0;
			w2[x + j] = 0;
			w3[x - j + 10] = 0;
		}
		b1[i] = 0;
		b2[x + i] = 0;
		b3[x - i + 10] = 0;
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(0);
	cin >> n;
	for (int i = 1; i <= n; ++i)
		for (int j = 1; j <= n; ++j) cin >> s[i][j];
	solve(1);
	cout << cnt << '\n';
	return 0;
}
