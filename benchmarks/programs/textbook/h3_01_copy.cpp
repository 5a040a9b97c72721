#include <cstdlib>
#include <iostream>
using namespace std;
int p1[10],p2[10];
int grid[10][10];
int sz,total=0;
bool canPut(int arr[],int line);
void second(int line);
// first colour
void first(int line){
	if(line==sz){ second(0); return; }
	for(int t=0;t<sz;t++){
		if(grid[line][t]==0) continue;
		p1[line]=t;
		if(canPut(p1,line)) first(line+1);
	}
}
int main(){
	cin>>sz;
	for(int x=0;x<sz;x++) for(int y=0;y<sz;y++) cin>>grid[x][y];
	first(0);
	cout<<total<<endl;
	return 0;
}
// second colour
void second(int line){
	if(line==sz){ total++; return; }
	for(int t=0;t<sz;t++){
		if(grid[line][t]==0||p1[line]==t) continue;
		p2[line]=t;
		if(canPut(p2,line)) second(line+1);
	}
}
bool canPut(int arr[],int line){
	for(int t=0;t<line;t++){
		if(arr[t]==arr[line]||abs(arr[t]-arr[line])==line-t) return false;
	}
	return true;
}
