#include<bits/stdc++.h>
using namespace std;
const int N=20;
int g[N][N],n,res;
bool col[2][N],dg[2][N],udg[2][N];
//k=0黑皇后 k=1白皇后
void dfs(int u,int k){
	if(u>n){
		if(k==0) dfs(1,1);
		else res++;
		return;
	}
	for(int i=1;i<=n;i++){
		if(g[u][i]&&!col[k][i]&&!dg[k][u+i]&&!udg[k][n-u+i]){
			col[k][i]=dg[k][u+i]=udg[k][n-u+i]=true;
			g[u][i]=0;
			dfs(u+1,k);
			g[u][i]=1;//恢复现场
			col[k][i]=dg[k][u+i]=udg[k][n-u+i]=false;
		}
	}
}
int main(){
	cin>>n;
	for(int i=1;i<=n;i++){
		for(int j=1;j<=n;j++){
			cin>>g[i][j];
		}
	}
	dfs(1,0);
	cout<<res;
	return 0;
}
