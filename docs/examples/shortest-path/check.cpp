// Run as: check INPUT OUTPUT ANSWER. Exit 0 accepts the output, and exit 1 rejects it.
#include <cstdio>
#include <fstream>
#include <map>
using namespace std;

int reject(const char *why) {
    fputs(why, stderr);
    return 1;
}

int main(int, char **files) {
    ifstream input(files[1]), output(files[2]), answer(files[3]);
    int n, m;
    input >> n >> m;
    map<pair<int, int>, int> roads;
    for (int u, v, w; input >> u >> v >> w;) roads[{u, v}] = roads[{v, u}] = w;

    long long best, said, walked = 0;
    int town;
    answer >> best;
    if (!(output >> said) || said != best) return reject("that is not the shortest length");
    if (!(output >> town) || town != 1) return reject("the way must start at town 1");
    for (int next; output >> next; town = next) {
        if (!roads.count({town, next})) return reject("the way uses a road that is not there");
        walked += roads[{town, next}];
    }
    if (!output.eof() || town != n) return reject("the way must end at town n");
    return walked == best ? 0 : reject("the way has another length");
}
