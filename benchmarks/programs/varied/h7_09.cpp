#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
using namespace std;
typedef unsigned long long U;
int n,m,z,a[9][9],c[9],d[20],e[20];
U v[99];
void go(int x,U s){
    if(x==n){
        rep(i,m) z+=!(v[i]&s);
        v[m++]=s;
        return;
    }
    rep(y,n) if(a[x][y]&&!(c[y]|d[x+y]|e[x-y+n])){
        c[y]=d[x+y]=e[x-y+n]=1;
        go(x+1,s|1ULL<<(x*n+y));
        c[y]=d[x+y]=e[x-y+n]=0;
    }
}
int main(){
    scanf("%d",&n);
    rep(i,n) rep(j,n) scanf("%d",a[i]+j);
    go(0,0);
    printf("%d\n",z*2);
}
