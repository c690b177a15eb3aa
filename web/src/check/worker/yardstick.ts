// A fixed search, by whose time the page knows how slow its JavaScript is. It is run from its text, as a program is.

export function yardstick(): void {
  const side = 400;
  const dist = Array.from({ length: side }, () => Array<number>(side).fill(0));
  dist[0][0] = 1;
  const queue = [[0, 0]];
  for (const [row, col] of queue) {
    for (const [y, x] of [
      [row, col + 1],
      [row + 1, col],
      [row, col - 1],
      [row - 1, col],
    ]) {
      if (0 <= y && y < side && 0 <= x && x < side && !dist[y][x]) {
        dist[y][x] = dist[row][col] + 1;
        queue.push([y, x]);
      }
    }
  }
}
