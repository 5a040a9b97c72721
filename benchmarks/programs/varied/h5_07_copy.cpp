#include <iostream>
#include <stdio.h>
using namespace std;

int answer, sz;
int colB[64], diagB[64], antiB[64];
int colA[64], diagA[64], antiA[64];
int taken[12][12];
int grid[12][12];

// 第二轮搜索
void roundTwo(int r) {
	int c;
	for (c = 1; c <= sz; ++c) {
		if (grid[r][c] == 1) {
			if (taken[r][c] == 0) {
				if (colB[c] == 0 && diagB[r + c] == 0 && antiB[r - c + 10] == 0) {
					colB[c] = 1; diagB[r + c] = 1; antiB[r - c + 10] = 1;
					if (r == sz) {
						++answer;
					}
					if (r < sz) {
						roundTwo(r + 1);
					}
					colB[c] = 0; diagB[r + c] = 0; antiB[r - c + 10] = 0;
				}
			}
		}
	}
}

// 第一轮搜索
void roundOne(int r) {
	int c;
	for (c = 1; c <= sz; ++c) {
		if (grid[r][c] == 1) {
			if (colA[c] == 0 && diagA[r + c] == 0 && antiA[r - c + 10] == 0) {
				taken[r][c] = 1;
				colA[c] = 1; diagA[r + c] = 1; antiA[r - c + 10] = 1;
				if (r == sz)
					roundTwo(1);
				if (r < sz)
					roundOne(r + 1);
				taken[r][c] = 0;
				colA[c] = 0; diagA[r + c] = 0; antiA[r - c + 10] = 0;
			}
		}
	}
}

int main() {
	int p, q;
	cin >> sz;
	for (p = 1; p <= sz; p++) {
		for (q = 1; q <= sz; q++) {
			cin >> grid[p][q];
			taken[p][q] = 0;
		}
	}
	for (p = 0; p < 64; p++) { // 初始化
		colA[p] = 0; diagA[p] = 0; antiA[p] = 0;
		colB[p] = 0; diagB[p] = 0; antiB[p] = 0;
	}
	answer = 0;
	roundOne(1);
	cout << answer;
	return 0;
}
