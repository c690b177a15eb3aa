import java.util.Scanner;

public class MazeRelax {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static int n, m;
    static char[][] maze;
    static int[][] dist;

    static void walk(int r, int c, int length) {
        dist[r][c] = length;
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (y < 0 || y >= n || x < 0 || x >= m || maze[y][x] == '0') continue;
            if (dist[y][x] == 0 || dist[y][x] > length + 1) walk(y, x, length + 1);
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        maze = new char[n][];
        dist = new int[n][m];
        for (int r = 0; r < n; r++) maze[r] = in.next().toCharArray();
        walk(0, 0, 1);
        System.out.println(dist[n - 1][m - 1]);
    }
}
