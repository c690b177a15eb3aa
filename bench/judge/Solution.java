import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

/** swea1953 by plain breadth-first search, with buffered input and output. */
public class Solution {
    /** Each tunnel type's open sides: up is 1, right 2, down 4 and left 8. */
    static final int[] SIDES = {0, 15, 5, 10, 3, 6, 12, 9};

    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] RIGHT = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int cases = Integer.parseInt(in.readLine().trim());
        for (int number = 1; number <= cases; number++) {
            int[] header = readNumbers(in, 5);
            int[][] types = new int[header[0]][];
            for (int row = 0; row < types.length; row++) {
                types[row] = readNumbers(in, header[1]);
            }
            out.append('#').append(number).append(' ');
            out.append(count(types, header[2], header[3], header[4])).append('\n');
        }
        System.out.print(out);
    }

    static int[] readNumbers(BufferedReader in, int length) throws IOException {
        StringTokenizer line = new StringTokenizer(in.readLine());
        int[] numbers = new int[length];
        for (int i = 0; i < length; i++) {
            numbers[i] = Integer.parseInt(line.nextToken());
        }
        return numbers;
    }

    static int count(int[][] types, int startRow, int startCol, int hours) {
        int rows = types.length, cols = types[0].length, reached = 0;
        int[][] hour = new int[rows][cols];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        hour[startRow][startCol] = 1;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0], col = cell[1];
            reached++;
            if (hour[row][col] == hours) continue;
            for (int way = 0; way < 4; way++) {
                int r = row + DOWN[way], c = col + RIGHT[way];
                if (r < 0 || r >= rows || c < 0 || c >= cols || hour[r][c] != 0) continue;
                if ((SIDES[types[row][col]] >> way & SIDES[types[r][c]] >> (way ^ 2) & 1) == 0) continue;
                hour[r][c] = hour[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return reached;
    }
}
