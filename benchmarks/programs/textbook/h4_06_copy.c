#include <stdlib.h>
#include <stdio.h>

int hei[9], bai[9];
int qipan[9][9];
int m, num = 0;

// can the white queen stay here
int okWhite(int r){
  int u;
  if(hei[r]==bai[r]) return 0;
  for(u=1;u<r;u++)
    if(abs(r-u)==abs(bai[u]-bai[r])||bai[u]==bai[r]) return 0;
  return qipan[r][bai[r]];
}
void setWhite(int lv){
  int v;
  if(lv>m) num++;
  else for(v=1;v<=m;v++){
    bai[lv]=v;
    if(okWhite(lv)) setWhite(lv+1);
  }
}
// can the black queen stay here
int okBlack(int r){
  int u;
  for(u=1;u<r;u++)
    if(abs(r-u)==abs(hei[u]-hei[r])||hei[u]==hei[r]) return 0;
  return qipan[r][hei[r]];
}
void setBlack(int lv){
  int v;
  if(lv>m) setWhite(1);
  else for(v=1;v<=m;v++){
    hei[lv]=v;
    if(okBlack(lv)) setBlack(lv+1);
  }
}
int main(void){
  int v,u;
  scanf("%d",&m);
  for(v=1;v<=m;v++)
    for(u=1;u<=m;u++) scanf("%d",&qipan[v][u]);
  setBlack(1);
  printf("%d\n",num);
  return 0;
}
