from collections import deque

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
PIPES = [
    [],
    [UP, DOWN, LEFT, RIGHT],
    [UP, DOWN],
    [LEFT, RIGHT],
    [UP, RIGHT],
    [RIGHT, DOWN],
    [DOWN, LEFT],
    [LEFT, UP],
]

for case in range(1, int(input()) + 1):
    n, m, row, col, limit = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    seen = {(row, col)}
    queue = deque([(row, col, 1)])
    while queue:
        r, c, hour = queue.popleft()
        if hour == limit:
            continue
        for dr, dc in PIPES[grid[r][c]]:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and (y, x) not in seen and (-dr, -dc) in PIPES[grid[y][x]]:
                seen.add((y, x))
                queue.append((y, x, hour + 1))
    print(f"#{case} {len(seen)}")
