#include <cmath>
#include <iostream>
using namespace std;

int hei[10], bai[10];
int grid[10][10];
int sz, total = 0;

bool legal(int q[], int h) {
	for (int k = 0; k < h; k++) {
		if (q[k] == q[h] || abs(q[k] - q[h]) == h - k) return false;
	}
	return true;
}
void second(int h);

/* 第一轮搜索 */
void first(int h) {
	if (h == sz) {
		second(0);
		return;
	}
	for (int k = 0; k < sz; k++) {
		if (grid[h][k] == 0) continue;
		hei[h] = k;
		if (legal(hei, h)) first(h + 1);
	}
}

int main() {
	cin >> sz;
	for (int p = 0; p < sz; p++)
		for (int q = 0; q < sz; q++) cin >> grid[p][q];
	first(0);
	cout << total << endl;
	return 0;
}

/* 第二轮搜索 */
void second(int h) {
	if (h == sz) {
		total++; // 找到一种
		return;
	}
	for (int k = 0; k < sz; k++) {
		if (grid[h][k] == 0 || hei[h] == k) continue;
		bai[h] = k;
		if (legal(bai, h)) second(h + 1);
	}
}
