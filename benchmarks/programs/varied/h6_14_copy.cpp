#include<iostream>
using namespace std;
bool wc[20],wd[40],wa[40];
bool bc[20],bd[40],ba[40];
int g[20][20];
int ways=0;
int m;
/* white pieces */
void setWhite(int r){
	if(r>m){
		++ways;
		return;
	}
	for(int c=1;c<=m;++c){
		if(g[r][c]!=1){
			continue;
		}
		if(wc[c]==false&&wd[r-c+m]==false&&wa[r+c]==false){
			wc[c]=true; wd[r-c+m]=true; wa[r+c]=true;
			setWhite(r+1);
			wc[c]=false; wd[r-c+m]=false; wa[r+c]=false;
		}
	}
}
/* black pieces */
void setBlack(int r){
	if(r>m){
		setWhite(1);
		return;
	}
	for(int c=1;c<=m;++c){
		if(g[r][c]!=1){
			continue;
		}
		if(bc[c]==false&&bd[r-c+m]==false&&ba[r+c]==false){
			g[r][c]=2;
			bc[c]=true; bd[r-c+m]=true; ba[r+c]=true;
			setBlack(r+1);
			g[r][c]=1;
			bc[c]=false; bd[r-c+m]=false; ba[r+c]=false;
		}
	}
}
int main(){
	cin>>m;
	int r=1;
	while(r<=m){
		for(int c=1;c<=m;c++){
			cin>>g[r][c];
		}
		r++;
	}
	setBlack(1);
	cout<<ways<<endl;
	return 0;
}
