#include <cstring>
#include <iostream>

// Up is 1, down 2, left 4 and right 8.
const int sides[] = {0, 15, 3, 12, 9, 10, 6, 5};
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, limit, total, grid[50][50], on_path[50][50], seen[50][50];

void walk(int r, int c, int hour) {
    if (hour > limit || on_path[r][c]) return;
    on_path[r][c] = hour;
    total += !seen[r][c];
    seen[r][c] = 1;
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || y >= n || x < 0 || x >= m) continue;
        if (sides[grid[r][c]] >> d & 1 && sides[grid[y][x]] >> (d ^ 1) & 1) walk(y, x, hour + 1);
    }
    on_path[r][c] = 0;
}

int main() {
    int cases, r, c;
    std::cin >> cases;
    for (int t = 1; t <= cases; t++) {
        std::cin >> n >> m >> r >> c >> limit;
        for (int i = 0; i < n * m; i++) std::cin >> grid[i / m][i % m];
        memset(on_path, 0, sizeof on_path);
        memset(seen, 0, sizeof seen);
        total = 0;
        walk(r, c, 1);
        std::cout << '#' << t << ' ' << total << '\n';
    }
}
