// swea1953 by plain breadth-first search, with iostreams unhooked from stdio.
#include <cstring>
#include <iostream>
#include <queue>
#include <utility>

// Each tunnel type's open sides: up is 1, right 2, down 4 and left 8.
const int SIDES[8] = {0, 15, 5, 10, 3, 6, 12, 9};
const int DOWN[4] = {-1, 0, 1, 0};
const int RIGHT[4] = {0, 1, 0, -1};

int rows, cols, types[50][50], hour[50][50];

int count(int start_row, int start_col, int hours) {
    std::memset(hour, 0, sizeof hour);
    std::queue<std::pair<int, int>> queue;
    hour[start_row][start_col] = 1;
    queue.push({start_row, start_col});
    int reached = 0;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        reached++;
        if (hour[row][col] == hours) continue;
        for (int way = 0; way < 4; way++) {
            int r = row + DOWN[way], c = col + RIGHT[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols || hour[r][c] != 0) continue;
            if ((SIDES[types[row][col]] >> way & SIDES[types[r][c]] >> (way ^ 2) & 1) == 0) continue;
            hour[r][c] = hour[row][col] + 1;
            queue.push({r, c});
        }
    }
    return reached;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int start_row, start_col, hours;
        std::cin >> rows >> cols >> start_row >> start_col >> hours;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) std::cin >> types[row][col];
        }
        std::cout << '#' << number << ' ' << count(start_row, start_col, hours) << '\n';
    }
}
