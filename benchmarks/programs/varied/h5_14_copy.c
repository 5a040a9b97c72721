#include <stdio.h>
#include <stdbool.h>
#define M 92
#define N 8
typedef struct { int at[N]; } Plan;
typedef struct {
  bool v1[N];
  bool v2[2*N];
  bool v3[2*N];
  Plan tmp;
} Node;
static int res;
static int top;
static Plan pool[M];
static int mp[N][N];
static int n;

// 不能重叠
static bool diff(const Plan *u,const Plan *v) {
  int i;
  for(i=0;i<n;i++)
    if(u->at[i]==v->at[i]) return false;
  return true;
}
static void calc(void) {
  const Plan *last=pool+top;
  const Plan *p,*q;
  for(p=pool;p!=last;p++)
    for(q=pool;q!=last;q++)
      if(diff(p,q)) res++;
}
// 打标记
static void tag(Node *e,int i,int j,bool f) {
  e->v1[j]=f;
  e->v2[i+j]=f;
  e->v3[i-j+N]=f;
}
static bool ok(const Node *e,int i,int j) {
  return !e->v1[j]&&!e->v2[i+j]&&!e->v3[i-j+N];
}
// 深搜
static void dfs(Node *e,int i) {
  int j;
  if(i==n) {
    pool[top++]=e->tmp;
    return;
  }
  for(j=0;j<n;j++) {
    if(mp[i][j]&&ok(e,i,j)) {
      e->tmp.at[i]=j;
      tag(e,i,j,true);
      dfs(e,i+1);
      tag(e,i,j,false);
    }
  }
}
static void init(void) {
  int i,j;
  scanf("%d",&n);
  for(i=0;i<n;i++)
    for(j=0;j<n;j++) scanf("%d",&mp[i][j]);
}
int main(void) {
  Node root={0};
  init();
  dfs(&root,0);
  calc();
  printf("%d\n",res);
  return 0;
}
