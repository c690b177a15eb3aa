import sys

sys.setrecursionlimit(100000)
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
best = n * m + 1


def walk(r, c, length):
    global best
    if (r, c) == (n - 1, m - 1):
        best = min(best, length)
        return
    visited[r][c] = True
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and not visited[y][x]:
            walk(y, x, length + 1)
    visited[r][c] = False


walk(0, 0, 1)
print(best)
