#include <vector>
#include <cstdio>
typedef unsigned int uu;
static std::vector<uu> used;
static std::vector<uu> wall;
static uu lim=0;
static int ans=0;
static int n=0;
static void dfsB(int k,uu a,uu b,uu c);
// read one line
static uu getRow(){
	uu s=0;
	for(int j=0;j<n;j++){
		int x=0;
		std::scanf("%d",&x);
		s=(s<<1)|(x==0?1u:0u);
	}
	return s;
}
static bool input(){
	if(std::scanf("%d",&n)!=1){
		return false;
	}
	lim=(1u<<n)-1;
	for(int j=0;j<n;j++){
		wall.push_back(getRow());
	}
	return true;
}
static uu take(uu &v){
	uu w=v&-v;
	v-=w;
	return w;
}
// first colour
static void dfsA(int k,uu a,uu b,uu c){
	if(a==lim){
		dfsB(0,0,0,0);
		return;
	}
	const uu bad=a|b|c|wall[k];
	uu can=lim&~bad;
	while(can){
		const uu p=take(can);
		used.push_back(p);
		dfsA(k+1,a|p,(b|p)<<1,(c|p)>>1);
		used.pop_back();
	}
}
// second colour
static void dfsB(int k,uu a,uu b,uu c){
	if(a==lim){
		++ans;
		return;
	}
	const uu bad=a|b|c|wall[k]|used[k];
	uu can=lim&~bad;
	while(can){
		const uu p=take(can);
		dfsB(k+1,a|p,(b|p)<<1,(c|p)>>1);
	}
}
int main(){
	if(input()){
		dfsA(0,0,0,0);
		std::printf("%d\n",ans);
	}
	return 0;
}
