#include <cstdio>
#include <queue>

struct Step { int row, col, length; };
char maze[101][101];
bool done[101][101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", maze[r]);
    std::queue<Step> waiting;
    waiting.push({0, 0, 1});
    for (; !waiting.empty(); waiting.pop()) {
        Step at = waiting.front();
        if (done[at.row][at.col]) continue;
        done[at.row][at.col] = true;
        if (at.row == n - 1 && at.col == m - 1) return printf("%d", at.length) < 0;
        const int moves[] = {1, 0, -1, 0, 1};
        for (int d = 0; d < 4; d++) {
            int y = at.row + moves[d], x = at.col + moves[d + 1];
            if (y >= 0 && y < n && x >= 0 && x < m && maze[y][x] == '1' && !done[y][x]) {
                waiting.push({y, x, at.length + 1});
            }
        }
    }
}
