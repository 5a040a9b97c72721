#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int>> roads[50001];
long long dist[50001];
int next_town[50001];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        roads[u].push_back({v, w});
        roads[v].push_back({u, w});
    }
    for (int town = 1; town < n; town++) dist[town] = 1e18;
    priority_queue<pair<long long, int>> open;
    open.push({0, n});
    while (!open.empty()) {
        long long far = -open.top().first;
        int town = open.top().second;
        open.pop();
        if (far > dist[town]) continue;
        for (auto road : roads[town]) {
            if (far + road.second < dist[road.first]) {
                dist[road.first] = far + road.second;
                next_town[road.first] = town;
                open.push({-dist[road.first], road.first});
            }
        }
    }
    printf("%lld\n1", dist[1]);
    for (int town = 1; town != n; town = next_town[town]) printf(" %d", next_town[town]);
    puts("");
}
