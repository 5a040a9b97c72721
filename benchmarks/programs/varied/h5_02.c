#include<stdio.h>
int n,g[9][9],a[2][9],b[2][20],c[2][20];
int W(int x){
    int s=0,y;
    if(x==n)return 1;
    for(y=0;y<n;y++)if(g[x][y]&&!(a[1][y]|b[1][x+y]|c[1][x-y+n])){
        a[1][y]=b[1][x+y]=c[1][x-y+n]=1;
        s+=W(x+1);
        a[1][y]=b[1][x+y]=c[1][x-y+n]=0;
    }
    return s;
}
int B(int x){
    int s=0,y;
    if(x==n)return W(0);
    for(y=0;y<n;y++)if(g[x][y]&&!(a[0][y]|b[0][x+y]|c[0][x-y+n])){
        g[x][y]=0,a[0][y]=b[0][x+y]=c[0][x-y+n]=1;
        s+=B(x+1);
        g[x][y]=1,a[0][y]=b[0][x+y]=c[0][x-y+n]=0;
    }
    return s;
}
int main(){
    int i;
    scanf("%d",&n);
    for(i=0;i<n*n;i++)scanf("%d",g[i/n]+i%n);
    printf("%d\n",B(0));
    return 0;
}
