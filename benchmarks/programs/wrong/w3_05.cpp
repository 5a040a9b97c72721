#include <iostream>
using namespace std;

int n;
int cnt = 0;
int qp[10][10];
bool lie[4][10], zhu[4][20], fu[4][20];

void f(int h, int s) {
	if (h == n) {
		if (s == 2) {
			f(0, 3);
		} else {
			cnt++;
		}
		return;
	}
	for (int i = 0; i < n; i++) {
		if (qp[h][i] == 1 && !lie[s][i] && !zhu[s][h - i + 8] && !fu[s][h + i]) {
			qp[h][i] = s;
			lie[s][i] = true;
			zhu[s][h - i + 8] = true;
			fu[s][h + i] = true;
			f(h + 1, s);
			qp[h][i] = 1;
			lie[s][i] = false;
			zhu[s][h - i + 8] = false;
			fu[s][h + i] = false;
		}
	}
}

int main() {
	int n;
	cin >> n;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			cin >> qp[i][j];
		}
	}
	f(0, 2);
	cout << cnt << endl;
	return 0;
}
