#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

int boardSize;
vector<vector<int> > cells;
vector<vector<int> > solutions;
vector<int> current;

// find every solution for one colour
void findSolutions() {
    int row = current.size();
    if (row == boardSize) {
        solutions.push_back(current);
        return;
    }
    for (int c = 0; c < boardSize; c++) {
        bool ok = cells[row][c] == 1;
        for (int r = 0; r < row; r++) {
            if (current[r] == c) ok = false;
            if (abs(current[r] - c) == abs(r - row)) ok = false;
        }
        if (ok) {
            current.push_back(c);
            findSolutions();
            current.pop_back();
        }
    }
}

// true if two solutions use the same cell
bool overlap(vector<int> &first, vector<int> &second) {
    for (int i = 0; i < boardSize; i++)
        if (first[i] == second[i]) return true;
    return false;
}

int main() {
    cin >> boardSize;
    cells.resize(boardSize, vector<int>(boardSize));
    for (int i = 0; i < boardSize; i++)
        for (int j = 0; j < boardSize; j++)
            cin >> cells[i][j];
    findSolutions();
    int pairs = 0;
    int found = solutions.size();
    for (int i = 0; i < found; i++)
        for (int j = 0; j < found; j++)
            if (!overlap(solutions[i], solutions[j])) pairs++;
    cout << pairs << endl;
    return 0;
}
