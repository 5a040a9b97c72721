#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
int n,tot;
int m[15][15];
int b1[30],b2[30],b3[30];
int w1[30],w2[30],w3[30];
void solve(int r)
{
    if(r==n+1){
        tot++;
        return ;
    }
    for(int i=1;i<=n;i++){   //black
        if(!m[r][i]) continue;
        if(b1[i]||b2[r+i]||b3[r-i+10]) continue;
        b1[i]=1;b2[r+i]=1;b3[r-i+10]=1;
        for(int j=1;j<=n;j++){   //white
            if(j==i||!m[r][j]) continue;
            if(w1[j]||w2[r+j]||w3[r-j+10]) continue;
            w1[j]=1;w2[r+j]=1;w3[r-j+10]=1;
            solve(r+1);
            w1[j]=0;w2[r+j]=0;w3[r-j+10]=0;
        }
        b1[i]=0;b2[r+i]=0;b3[r-i+10]=0;
    }
}
int main()
{
    memset(m,0,sizeof(m));
    scanf("%d",&n);
    for(int i=1;i<=n;i++)
        for(int j=1;j<=n;j++)
            scanf("%d",&m[i][j]);
    tot=0;
    solve(1);
    printf("%d",tot);
    return 0;
}
