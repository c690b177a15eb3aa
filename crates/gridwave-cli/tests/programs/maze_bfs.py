import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
maze = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]

# The distances overwrite the maze, so the start is never marked.
queue = deque([(0, 0)])
popped = 0
while queue:
    r, c = queue.popleft()
    popped += 1
    if (r, c) == (n - 1, m - 1):
        break
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and maze[y][x] == 1:
            maze[y][x] = maze[r][c] + 1
            queue.append((y, x))
print(maze[n - 1][m - 1])
