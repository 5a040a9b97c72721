#include<bits/stdc++.h>
using namespace std;
int n,tot;
int m[10][10],b[10],w[10];
bool ok(int q[],int r,int c){
	for(int i=1;i<r;i++){
		if(q[i]==c||abs(q[i]-c)==r-i)
			return false;
	}
	return true;
}
void white(int r){
	if(r>n){
		tot++;
		return;
	}
	for(int c=1;c<=n;c++){
		if(m[r][c]&&b[r]!=c&&ok(b,r,c)){
			w[r]=c;
			white(r+1);
		}
	}
}
void black(int r){
	if(r>n){
		white(1);
		return;
	}
	for(int c=1;c<=n;c++){
		if(m[r][c]&&ok(b,r,c)){
			b[r]=c;
			black(r+1);
		}
	}
}
int main(){
	cin>>n;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			cin>>m[i][j];
	black(1);
	cout<<tot;
	return 0;
}
