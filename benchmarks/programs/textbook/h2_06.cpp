#include <iostream>
#include <cstring>
using namespace std;

#define MAXN 20

int n, result;
int table[MAXN][MAXN];
int taken[MAXN][MAXN];
int whiteCol[MAXN], whiteMain[MAXN], whiteAnti[MAXN];
int blackCol[MAXN], blackMain[MAXN], blackAnti[MAXN];

void searchWhite(int step);
void searchBlack(int step);

int main() {
  cin >> n;
  memset(taken, 0, sizeof(taken));
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      cin >> table[i][j];
    }
  }
  searchWhite(0);
  cout << result << "\n";
}

void searchWhite(int step) {
  if (step >= n) {
    searchBlack(0);
  } else {
    for (int k = 0; k < n; ++k) {
      if (table[step][k] && !whiteCol[k] && !whiteMain[step - k + n] && !whiteAnti[step + k]) {
        taken[step][k] = 1;
        whiteCol[k] = 1;
        whiteMain[step - k + n] = 1;
        whiteAnti[step + k] = 1;
        searchWhite(step + 1);
        taken[step][k] = 0;
        whiteCol[k] = 0;
        whiteMain[step - k + n] = 0;
        whiteAnti[step + k] = 0;
      }
    }
  }
}

void searchBlack(int step) {
  if (step >= n) {
    result += 1;
  } else {
    for (int k = 0; k < n; ++k) {
      if (taken[step][k]) continue;
      if (table[step][k] && !blackCol[k] && !blackMain[step - k + n] && !blackAnti[step + k]) {
        blackCol[k] = 1;
        blackMain[step - k + n] = 1;
        blackAnti[step + k] = 1;
        searchBlack(step + 1);
        blackCol[k] = 0;
        blackMain[step - k + n] = 0;
        blackAnti[step + k] = 0;
      }
    }
  }
}
