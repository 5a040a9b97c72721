#include<stdio.h>
#define F(i) for(int i=1;i<=n;i++)
int n,t,g[9][9],a[9],b[17],c[17],A[9],B[17],C[17];
void W(int x){
	if(x>n){t++;return;}
	F(y)if(g[x][y]&&!(A[y]|B[x+y]|C[x-y+8])){
		A[y]=B[x+y]=C[x-y+8]=1;
		W(x+1);
		A[y]=B[x+y]=C[x-y+8]=0;
	}
}
void K(int x){
	if(x>n){W(1);return;}
	F(y)if(g[x][y]&&!(a[y]|b[x+y]|c[x-y+8])){
		a[y]=b[x+y]=c[x-y+8]=g[x][y]--;
		K(x+1);
		a[y]=b[x+y]=c[x-y+8]=g[x][y]++;
	}
}
int main(){
	scanf("%d",&n);
	F(i)F(j)scanf("%d",g[i]+j);
	K(1);
	printf("%d",t);
	return 0;
}
