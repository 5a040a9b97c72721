#include<iostream>
#include<vector>
#include<cstdlib>
using namespace std;
int n;
int a[9][9];
vector<int> now;
vector<vector<int> > all;//保存所有单色的解
void queen(int k){
	if(k==n){
		all.push_back(now);
		return;
	}
	for(int j=0;j<n;j++){
		int flag=a[k][j];
		for(int t=0;t<k;t++){
			if(now[t]==j) flag=0;
			if(abs(now[t]-j)==abs(t-k)) flag=0;
		}
		if(flag==1){
			now.push_back(j);
			queen(k+1);
			now.pop_back();
		}
	}
}
int main(){
	cin>>n;
	for(int i=0;i<n;i++){
		for(int j=0;j<n;j++){
			cin>>a[i][j];
		}
	}
	queen(0);
	int sum=0;
	int len=all.size();
	for(int i=0;i<len;i++){
		for(int j=i+1;j<len;j++){
			int k;
			for(k=0;k<n;k++){
				if(all[i][k]==all[j][k]) break;
			}
			if(k==n) sum+=2;//黑白可以互换
		}
	}
	cout<<sum;
	return 0;
}
