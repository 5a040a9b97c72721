#include<iostream>
#include<cmath>
using namespace std;
int n,ans=0;
int mp[10][10];
int black[10],white[10];
bool check(int pos[],int row)
{
    for(int i=0;i<row;i++)
    {
        if(pos[i]==pos[row]||abs(pos[i]-pos[row])==row-i)
            return false;
    }
    return true;
}
//放白皇后
void dfsw(int row)
{
    if(row==n)
    {
        ans++;
        return;
    }
    for(int i=0;i<n;i++)
    {
        if(mp[row][i]==0||black[row]==i)
            continue;
        white[row]=i;
        if(check(white,row))
            dfsw(row+1);
    }
}
//放黑皇后
void dfsb(int row)
{
    if(row==n)
    {
        dfsw(0);
        return;
    }
    for(int i=0;i<n;i++)
    {
        if(mp[row][i]==0)
            continue;
        black[row]=i;
        if(check(black,row))
            dfsb(row+1);
    }
}
int main()
{
    cin>>n;
    for(int i=0;i<n;i++)
        for(int j=0;j<n;j++)
            cin>>mp[i][j];
    dfsb(0);
    cout<<ans<<endl;
    return 0;
}
