#include<iostream>
using namespace std;
const int BLACK=2;
const int WHITE=3;
int chess[9][9];
int n;
int ways;
bool canPut(int row,int col,int queen)
{
	int i,j;
	if(chess[row][col]!=1)
		return false;
	for(i=0;i<row;i++)//same column
	{
		if(chess[i][col]==queen)
			return false;
	}
	for(i=row-1,j=col-1;i>=0&&j>=0;i--,j--)//upper left
	{
		if(chess[i][j]==queen)
			return false;
	}
	for(i=row-1,j=col+1;i>=0&&j<n;i--,j++)//upper right
	{
		if(chess[i][j]==queen)
			return false;
	}
	return true;
}
void putQueen(int row,int queen)
{
	if(row==n&&queen==WHITE)
	{
		ways++;
	}
	else if(row==n)
	{
		putQueen(0,WHITE);
	}
	else
	{
		for(int col=0;col<n;col++)
		{
			if(canPut(row,col,queen))
			{
				chess[row][col]=queen;
				putQueen(row+1,queen);
				chess[row][col]=1;
			}
		}
	}
}
int main()
{
	cin>>n;
	for(int i=0;i<n;i++)
		for(int j=0;j<n;j++)
			cin>>chess[i][j];
	ways=0;
	putQueen(0,BLACK);
	cout<<ways<<endl;
	return 0;
}
