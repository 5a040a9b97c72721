#include <stdio.h>
#include <stdlib.h>

int size, total;
int grid[10][10];
int position[2][10];

int can_place(int team, int row, int column)
{
    int i;
    for (i = 1; i < row; i++)
    {
        if (position[team][i] == column)
            return 0;
        if (abs(position[team][i] - column) == row - i)
            return 0;
    }
    return 1;
}

void search(int team, int row)
{
    int column;
    if (row == size)
    {
        if (team == 1)
            total++;
        else
            search(1, 1);
        return;
    }
    for (column = 1; column <= size; column++)
    {
        if (grid[row][column] == 1 && can_place(team, row, column))
        {
            position[team][row] = column;
            grid[row][column] = 0;
            search(team, row + 1);
            grid[row][column] = 1;
        }
    }
}

int main()
{
    int i, j;
    scanf("%d", &size);
    for (i = 1; i <= size; i++)
        for (j = 1; j <= size; j++)
            scanf("%d", &grid[i][j]);
    search(0, 1);
    printf("%d\n", total);
    return 0;
}
