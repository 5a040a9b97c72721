#include <iostream>
using namespace std;

int n;
int answer = 0;
int room[15][15];
bool col1[15], zheng1[30], fan1[30];
bool col2[15], zheng2[30], fan2[30];

void queen1(int i);
void queen2(int i);

int main()
{
    cin >> n;
    for (int i = 1; i <= n; i++)
    {
        for (int j = 1; j <= n; j++)
        {
            cin >> room[i][j];
        }
    }
    queen1(1);
    cout << answer << endl;
    return 0;
}

void queen1(int i)
{
    if (i > n)
    {
        queen2(1);
        return;
    }
    for (int j = 1; j <= n; j++)
    {
        if (room[i][j] != 1)
            continue;
        if (col1[j] == false && zheng1[i - j + n] == false && fan1[i + j] == false)
        {
            room[i][j] = 2; //taken
            col1[j] = true;
            zheng1[i - j + n] = true;
            fan1[i + j] = true;
            queen1(i + 1);
            //go back
            room[i][j] = 1;
            col1[j] = false;
            zheng1[i - j + n] = false;
            fan1[i + j] = false;
        }
    }
}

void queen2(int i)
{
    if (i > n)
    {
        answer++;
        return;
    }
    for (int j = 1; j <= n; j++)
    {
        if (room[i][j] != 1)
            continue;
        if (col2[j] == false && zheng2[i - j + n] == false && fan2[i + j] == false)
        {
            col2[j] = true;
            zheng2[i - j + n] = true;
            fan2[i + j] = true;
            queen2(i + 1);
            col2[j] = false;
            zheng2[i - j + n] = false;
            fan2[i + j] = false;
        }
    }
}
