#include<bits/stdc++.h>
using namespace std;
int n;
int e[10][10];
bool vis[10][10];
bool c[2][10],l[2][25],r[2][25];
int dfs(int x,int t){
	if(x==n){
		if(t==1)
			return 1;
		return dfs(0,1);
	}
	int res=0;
	for(int i=0;i<n;i++){
		if(e[x][i]==0||vis[x][i])
			continue;
		if(c[t][i]||l[t][x+i]||r[t][x-i+8])
			continue;
		vis[x][i]=true;
		c[t][i]=l[t][x+i]=r[t][x-i+8]=true;
		res=dfs(x+1,t);
		c[t][i]=l[t][x+i]=r[t][x-i+8]=false;
		vis[x][i]=false;
	}
	return res;
}
int main(){
	cin>>n;
	for(int i=0;i<n;i++){
		for(int j=0;j<n;j++){
			cin>>e[i][j];
		}
	}
	cout<<dfs(0,0)<<endl;
	return 0;
}
