#include <bits/stdc++.h>
using namespace std;
int n,m[9];
int go(int r,int a,int b,int c,int d,int e,int f){
  if(r==n) return 1;
  int s=0;
  for(int p=m[r]&~(a|b|c);p;p&=p-1){
    int x=p&-p;
    for(int q=m[r]&~(d|e|f|x);q;q&=q-1){
      int y=q&-q;
      s+=go(r+1,a|x,(b|x)*2,(c|x)/2,d|y,(e|y)*2,(f|y)/2);
    }
  }
  return s;
}
int main(){
  cin>>n;
  for(int i=0,v;i<n*n;i++) cin>>v,m[i/n]|=v<<i%n;
  cout<<go(0,0,0,0,0,0,0);
}
