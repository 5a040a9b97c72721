#include <stdio.h>
#include <stdlib.h>

int n,count=0;
int qipan[9][9];
int hei[9],bai[9];

int place_hei(int k,int x)
{
    int i;
    for(i=1;i<k;i++)
    {
        if(hei[i]==x) return 0;
        if(abs(k-i)==abs(x-hei[i])) return 0;
    }
    return 1;
}

int place_bai(int k,int x)
{
    int i;
    for(i=1;i<k;i++)
    {
        if(bai[i]==x) return 0;
        if(abs(k-i)==abs(x-bai[i])) return 0;
    }
    return 1;
}

void fang_hei(int k)
{
    int x;
    for(x=1;x<=n;x++)
    {
        if(qipan[k][x]==1&&bai[k]!=x&&place_hei(k,x))
        {
            hei[k]=x;
            if(k==n) count++;
            else fang_hei(k+1);
        }
    }
}

void fang_bai(int k)
{
    int x;
    for(x=1;x<=n;x++)
    {
        if(qipan[k][x]==1&&place_bai(k,x))
        {
            bai[k]=x;
            if(k==n) fang_hei(1); /* 白的放完再放黑的 */
            else fang_bai(k+1);
        }
    }
}

int main()
{
    int i,j;
    scanf("%d",&n);
    for(i=1;i<=n;i++)
        for(j=1;j<=n;j++)
            scanf("%d",&qipan[i][j]);
    fang_bai(1);
    printf("%d",count);
    return 0;
}
