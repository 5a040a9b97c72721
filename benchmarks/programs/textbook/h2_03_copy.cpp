#include <cstdlib>
#include <vector>
#include <iostream>
using namespace std;

vector<int> path;
vector<vector<int> > layouts;
int dim;
vector<vector<int> > field;

/* do the layouts clash? */
bool clash(vector<int>& one, vector<int>& two)
{
	for(int p=0; p<dim; p++)
		if(one[p]==two[p])
			return true;
	return false;
}

/* recursion */
void collect()
{
	int depth=path.size();
	if(depth==dim)
	{
		layouts.push_back(path);
		return;
	}
	for(int spot=0; spot<dim; spot++)
	{
		bool good=field[depth][spot]==1;
		for(int old=0; old<depth; old++)
		{
			if(path[old]==spot)
				good=false;
			if(abs(path[old]-spot)==abs(old-depth))
				good=false;
		}
		if(good)
		{
			path.push_back(spot);
			collect();
			path.pop_back();
		}
	}
}

int main()
{
	cin>>dim;
	field.resize(dim,vector<int>(dim));
	for(int p=0; p<dim; p++)
		for(int q=0; q<dim; q++)
			cin>>field[p][q];

	collect();

	int ans=0;
	int amount=layouts.size();
	for(int p=0; p<amount; p++)
		for(int q=0; q<amount; q++)
			if(!clash(layouts[p],layouts[q]))
				ans++;
	cout<<ans<<endl;
	return 0;
}
