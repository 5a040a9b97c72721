#include <bits/stdc++.h>
using namespace std;

int allowed[9], dim;

int countWays(int level, int colB, int leftB, int rightB, int colW, int leftW, int rightW);

int main()
{
    // store each row as a binary number
    cin >> dim;
    for (int idx = 0, cell; idx < dim * dim; idx++)
        cin >> cell, allowed[idx / dim] |= cell << idx % dim;
    cout << countWays(0, 0, 0, 0, 0, 0, 0);
}

int countWays(int level, int colB, int leftB, int rightB, int colW, int leftW, int rightW)
{
    if (level == dim)
        return 1;

    int total = 0;
    for (int restB = allowed[level] & ~(colB | leftB | rightB); restB; restB &= restB - 1)
    {
        int pickB = restB & -restB; // lowest bit
        for (int restW = allowed[level] & ~(colW | leftW | rightW | pickB); restW; restW &= restW - 1)
        {
            int pickW = restW & -restW;
            total += countWays(level + 1,
                               colB | pickB, (leftB | pickB) * 2, (rightB | pickB) / 2,
                               colW | pickW, (leftW | pickW) * 2, (rightW | pickW) / 2);
        }
    }
    return total;
}
