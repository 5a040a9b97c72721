#include<iostream>
using namespace std;
int answer=0;
int N;
int Map[20][20];
bool canPut(int r,int c,int color);
void Search(int r,int color);
int main(){
    cin>>N;
    for(int a=0;a<N;++a){
        for(int b=0;b<N;++b){
            cin>>Map[a][b];//读入
        }
    }
    Search(0,2);
    cout<<answer<<endl;
    return 0;
}
//回溯法
void Search(int r,int color){
    if(r==N&&color==3){
        ++answer;
    }else if(r==N){
        Search(0,3);
    }else{
        int c=0;
        while(c<N){
            if(Map[r][c]==1&&canPut(r,c,color)){
                Map[r][c]=color;
                Search(r+1,color);
                Map[r][c]=1;
            }
            ++c;
        }
    }
}
//检查能不能放
bool canPut(int r,int c,int color){
    int a,b;
    for(a=r-1;a>=0;a--){
        if(Map[a][c]==color){
            return false;
        }
    }
    for(a=r-1,b=c-1;a>=0&&b>=0;a--,b--){
        if(Map[a][b]==color) return false;
    }
    for(a=r-1,b=c+1;a>=0&&b<N;a--,b++){
        if(Map[a][b]==color) return false;
    }
    return true;
}
