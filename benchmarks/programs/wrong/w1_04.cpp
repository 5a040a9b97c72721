#include<cstdio>
#include<cstdlib>
int n,m;
int g[9][9],p[9],sol[100][9];
void search(int cur){
    if(cur==n){
        for(int i=0;i<n;i++)
            sol[m][i]=p[i];
        m++;
        return;
    }
    for(int i=0;i<n;i++){
        if(g[cur][i]==0)
            continue;
        int ok=1;
        for(int j=0;j<cur;j++){
            if(p[j]==i||abs(p[j]-i)==cur-j)
                ok=0;
        }
        p[cur]=i;
        if(ok)
            search(cur+1);
    }
}
int main(){
    scanf("%d",&n);
    for(int i=0;i<n;i++)
        for(int j=0;j<n;j++)
            scanf("%d",&g[i][j]);
    search(0);
    int ans=0;
    for(int i=0;i<m;i++){
        for(int j=i+1;j<m;j++){
            int same=0;
            for(int k=0;k<n;k++){
                if(sol[i][k]==sol[j][k])
                    same++;
            }
            if(same==0)
                ans++;
        }
    }
    printf("%d\n",ans);
    return 0;
}
