import java.io.*;
import java.util.*;

public class TunnelsBfs {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static final String[] SIDES = {"", "URDL", "UD", "LR", "UR", "DR", "DL", "UL"};

    static boolean opens(int type, int side) {
        return SIDES[type].indexOf("URDL".charAt(side)) >= 0;
    }

    public static void main(String[] args) throws IOException {
        // System.setIn(new FileInputStream("C:\\study\\input.txt"));
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), limit = in.nextInt();
            int[][] grid = new int[n][m];
            for (int[] row : grid) for (int x = 0; x < m; x++) row[x] = in.nextInt();
            boolean[][] visited = new boolean[n][m];
            Deque<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {r, c, 1});
            int count = 0;
            while (!queue.isEmpty()) {
                int[] at = queue.poll();
                if (visited[at[0]][at[1]]) continue;
                visited[at[0]][at[1]] = true;
                count++;
                for (int d = 0; d < 4 && at[2] < limit; d++) {
                    int y = at[0] + DR[d], x = at[1] + DC[d];
                    if (y < 0 || y >= n || x < 0 || x >= m || visited[y][x]) continue;
                    if (opens(grid[at[0]][at[1]], d) && opens(grid[y][x], (d + 2) % 4)) {
                        queue.add(new int[] {y, x, at[2] + 1});
                    }
                }
            }
            System.out.println("#" + t + " " + count);
        }
    }
}
