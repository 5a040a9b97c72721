#include <stdlib.h>
#include <stdio.h>
int B[9], W[9];
int cell[9][9];
int size, num = 0;
int okW(int row, int c) {
  int t;
  for (t = 1; t < row; t++) {
    if (W[t] == c)
      return 0;
    if (abs(row - t) == abs(c - W[t]))
      return 0;
  }
  return 1;
}
void goB(int row);
/* search for white */
void goW(int row) {
  int c;
  for (c = 1; c <= size; c++) {
    if (cell[row][c] == 1 && okW(row, c)) {
      W[row] = c;
      if (row == size)
        goB(1);
      else
        goW(row + 1);
    }
  }
}
int okB(int row, int c) {
  int t;
  for (t = 1; t < row; t++) {
    if (B[t] == c)
      return 0;
    if (abs(row - t) == abs(c - B[t]))
      return 0;
  }
  return 1;
}
/* search for black */
void goB(int row) {
  int c;
  for (c = 1; c <= size; c++) {
    if (cell[row][c] == 1 && W[row] != c && okB(row, c)) {
      B[row] = c;
      if (row == size)
        num++;
      else
        goB(row + 1);
    }
  }
}
int main() {
  int u, v;
  scanf("%d", &size);
  for (u = 1; u <= size; u++)
    for (v = 1; v <= size; v++)
      scanf("%d", &cell[u][v]);
  goW(1);
  printf("%d", num);
  return 0;
}
