#include<stdlib.h>
#include<stdio.h>
int calc(int size,int line,int qa[],int qb[]);
int judge(int arr[],int line,int at);
int qipan[8][8];
int main(void){
	int size,x,y;
	int qa[8]={0},qb[8]={0};
	//read the data
	scanf("%d",&size);
	for(x=0;x<size;x++){
		for(y=0;y<size;y++){
			scanf("%d",&qipan[x][y]);
		}
	}
	printf("%d\n",calc(size,0,qa,qb));
	return 0;
}
int calc(int size,int line,int qa[],int qb[]){
	int u,v,tot=0;
	if(line==size) return 1;
	for(u=0;u<size;u++){
		if(judge(qa,line,u)){
			qa[line]=u;
			for(v=0;v<size;v++){
				if(v!=u&&judge(qb,line,v)){
					qb[line]=v;
					tot=tot+calc(size,line+1,qa,qb);
				}
			}
		}
	}
	return tot;
}
//1 means no conflict
int judge(int arr[],int line,int at){
	int k=line-1;
	if(!qipan[line][at]) return 0;
	while(k>=0&&arr[k]!=at&&abs(arr[k]-at)!=line-k) k--;
	return k<0;
}
