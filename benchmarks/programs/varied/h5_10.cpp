#include<bits/stdc++.h>
using namespace std;
int n,m[10][10];
bool l[10],x1[30],x2[30];
int now[10][10];
int all1[100][10][10];
int cnt,ans;
void dfs(int h){
	if(h==n){
		for(int i=0;i<n;i++){
			for(int j=0;j<n;j++){
				all1[cnt][i][j]=now[i][j];
			}
		}
		cnt++;
		return;
	}
	for(int i=0;i<n;i++){
		if(m[h][i]==0) continue;
		if(l[i]==true) continue;
		if(x1[h+i]==true) continue;
		if(x2[h-i+8]==true) continue;
		l[i]=true;
		x1[h+i]=true;
		x2[h-i+8]=true;
		now[h][i]=1;
		dfs(h+1);
		l[i]=false;
		x1[h+i]=false;
		x2[h-i+8]=false;
		now[h][i]=0;
	}
}
int main(){
	scanf("%d",&n);
	for(int i=0;i<n;i++){
		for(int j=0;j<n;j++){
			scanf("%d",&m[i][j]);
		}
	}
	dfs(0);
	//cout<<cnt<<endl;
	for(int p=0;p<cnt;p++){
		for(int q=p+1;q<cnt;q++){
			bool ok=true;
			for(int i=0;i<n;i++){
				for(int j=0;j<n;j++){
					if(all1[p][i][j]==1&&all1[q][i][j]==1){
						ok=false;
					}
				}
			}
			if(ok==true){
				ans++;
				ans++;//黑白可以换
			}
		}
	}
	printf("%d",ans);
	return 0;
}
