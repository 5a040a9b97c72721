#include<iostream>
using namespace std;
int n,ans;
int a[10][10];
int lie[2][10],zd[2][20],fd[2][20];
void dfs(int x,int k)
{
    if(x==n)
    {
        if(k==0)
            dfs(0,1);
        else
            ans++;
        return;
    }
    for(int y=0;y<n;y++)
    {
        if(a[x][y]==1&&!lie[k][y]&&!zd[k][x-y+n]&&!fd[k][x+y])
        {
            a[x][y]=2;
            lie[k][y]=1;
            zd[k][x-y+n]=1;
            fd[k][x+y]=1;
            dfs(x+1,k);
            lie[k][y]=0;
            zd[k][x-y+n]=0;
            fd[k][x+y]=0;
        }
    }
}
int main()
{
    cin>>n;
    for(int i=0;i<n;i++)
        for(int j=0;j<n;j++)
            cin>>a[i][j];
    dfs(0,0);
    cout<<ans<<endl;
    return 0;
}
