#include <cstdio>
#include <cstring>
#include <queue>
int dist[300][300], dr[] = {-2, -1, 1, 2, 2, 1, -1, -2}, dc[] = {1, 2, 2, 1, -1, -2, -2, -1};
int main() {
    int t, n, r, c, gr, gc;
    for (scanf("%d", &t); t--;) {
        scanf("%d %d %d %d %d", &n, &r, &c, &gr, &gc);
        memset(dist, 0, sizeof dist);
        std::queue<std::pair<int, int>> q;
        q.push({r, c});
        while (!q.empty()) {
            auto at = q.front();
            q.pop();
            if (at.first == gr && at.second == gc) {
                printf("%d\n", dist[at.second][at.first]);
                break;
            }
            for (int d = 0; d < 8; d++) {
                int y = at.first + dr[d], x = at.second + dc[d];
                if (x < 0 || y < 0 || x >= n || y >= n || dist[y][x]) continue;
                q.push({y, x});
                dist[y][x] = dist[at.second][at.first] + 1;
            }
        }
    }
}
