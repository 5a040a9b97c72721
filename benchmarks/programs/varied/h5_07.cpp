#include <stdio.h>
#include <iostream>
using namespace std;
int a[20][20];
int b[20][20];
int lie1[50],zuo1[50],you1[50];
int lie2[50],zuo2[50],you2[50];
int n,s;
void bai(int x);
void hei(int x);
int main()
{
    int i,j;
    cin>>n;
    for(i=1;i<=n;i++)
        for(j=1;j<=n;j++)
        {
            cin>>a[i][j];
            b[i][j]=0;
        }
    for(i=0;i<50;i++)
    {
        lie1[i]=0;
        zuo1[i]=0;
        you1[i]=0;
        lie2[i]=0;
        zuo2[i]=0;
        you2[i]=0;
    }
    s=0;
    bai(1);
    cout<<s;
    return 0;
}
void bai(int x)
{
    int y;
    for(y=1;y<=n;y++)
    {
        if(a[x][y]==1)
        {
            if(lie1[y]==0&&zuo1[x+y]==0&&you1[x-y+10]==0)
            {
                b[x][y]=1;
                lie1[y]=1;
                zuo1[x+y]=1;
                you1[x-y+10]=1;
                if(x==n) hei(1);//白的放完了
                if(x<n) bai(x+1);
                b[x][y]=0;
                lie1[y]=0;
                zuo1[x+y]=0;
                you1[x-y+10]=0;
            }
        }
    }
}
void hei(int x)
{
    int y;
    for(y=1;y<=n;y++)
    {
        if(a[x][y]==1)
        {
            if(b[x][y]==0)
            {
                if(lie2[y]==0&&zuo2[x+y]==0&&you2[x-y+10]==0)
                {
                    lie2[y]=1;
                    zuo2[x+y]=1;
                    you2[x-y+10]=1;
                    if(x==n) s++;
                    if(x<n) hei(x+1);
                    lie2[y]=0;
                    zuo2[x+y]=0;
                    you2[x-y+10]=0;
                }
            }
        }
    }
}
