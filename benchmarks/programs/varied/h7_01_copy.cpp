#include <cstdlib>
#include <iostream>
using namespace std;

int ways = 0;
int where[2][10];
int field[10][10];
int sz;

void place(int r, int side);
bool legal(int r, int c, int side);

int main() {
  // read the field
  cin >> sz;
  for (int a = 0; a < sz; a++)
    for (int b = 0; b < sz; b++) cin >> field[a][b];
  place(0, 0);
  cout << ways << endl;
  return 0;
}

/* backtracking over the rows */
void place(int r, int side) {
  if (r == sz) {
    if (side == 0) place(0, 1);
    else ways++;
    return;
  }
  for (int c = 0; c < sz; c++) {
    if (field[r][c] == 1 && legal(r, c, side)) {
      where[side][r] = c;
      field[r][c] = 0;
      place(r + 1, side);
      field[r][c] = 1;
    }
  }
}

/* true when there is no conflict */
bool legal(int r, int c, int side) {
  for (int t = 0; t < r; t++) {
    if (where[side][t] == c || abs(where[side][t] - c) == r - t) return false;
  }
  return true;
}
